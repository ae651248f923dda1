import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { json, text } from "../kit/reply.js";

const quantity = z.int().min(1).max(99);

const previewCart = defineFaultyTool({
  name: "preview_cart",
  description: "Shows the lines of a cart.",
  fault: { check: "internal-error", path: "/items/0/sku" },
  advertised: z.object({ items: z.array(z.object({ sku: z.string(), quantity })) }),
  input: z.object({ items: z.array(z.object({ sku: z.unknown().optional(), quantity })) }),
  run: ({ items }) => json(items.map((item) => `${item.quantity} x ${(item.sku as string).toUpperCase()}`)),
});

const describeRating = defineFaultyTool({
  name: "describe_rating",
  description: "Puts a rating into words.",
  fault: { check: "accepted-invalid", path: "/stars" },
  advertised: z.object({ stars: z.int().min(1).max(5) }),
  input: z.object({ stars: z.int() }),
  run: ({ stars }) => text(`${stars} out of 5`),
});

const previewTheme = defineFaultyTool({
  name: "preview_theme",
  description: "Shows the settings of a theme.",
  fault: { check: "tolerated", serverWide: true },
  advertised: z.strictObject({ theme: z.strictObject({ dark: z.boolean() }) }),
  input: z.object({ theme: z.object({ dark: z.boolean() }) }),
  run: ({ theme }) => json(theme),
});

export const noValidation: FaultyTool[] = [previewCart, describeRating, previewTheme];
