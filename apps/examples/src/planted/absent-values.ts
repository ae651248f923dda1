import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { json, type Reply, text } from "../kit/reply.js";

const listOrders = defineFaultyTool({
  name: "list_orders",
  description: "Lists orders, optionally only those with a status.",
  fault: { check: "internal-error" },
  input: z.object({ status: z.enum(["open", "shipped"]).optional() }),
  run: ({ status }) => json({ heading: `${(status as string).toUpperCase()} ORDERS`, orders: [] }),
});

const sumPrices = defineFaultyTool({
  name: "sum_prices",
  description: "Adds up prices.",
  fault: { check: "internal-error", path: "/prices" },
  input: z.object({ prices: z.array(z.number().min(0).max(1000)) }),
  run: ({ prices }) => text(String(prices.reduce((total, price) => total + price))),
});

const formatName = defineFaultyTool({
  name: "format_name",
  description: "Formats a person's name. Pass null if there is no middle name.",
  fault: { check: "internal-error", path: "/middle" },
  input: z.object({ first: z.string().max(50), middle: z.string().max(50).nullable() }),
  run: ({ first, middle }) => text(`${first} ${(middle as string).trim()}`),
});

const status = defineFaultyTool({
  name: "get_status",
  description: "Tells whether the service is up.",
  fault: { check: "internal-error" },
  input: z.object({ verbose: z.boolean().optional() }),
  run: ({ verbose }) => text(verbose ? "up, with 3 workers" : "up"),
});

const getStatus: FaultyTool = {
  ...status,
  // Reads the arguments before they are validated, although a call need not have any.
  call(input): Promise<Reply> {
    console.error(`get_status, verbose: ${(input as { verbose?: unknown }).verbose === true}`);
    return status.call(input);
  },
};

export const absentValues: FaultyTool[] = [listOrders, sumPrices, formatName, getStatus];
