import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { json, text } from "../kit/reply.js";

const listProjects = defineFaultyTool({
  name: "list_projects",
  description: "Lists projects.",
  fault: { check: "meaning-changed", path: "/includeArchived" },
  advertised: z.object({ includeArchived: z.boolean() }),
  // Lets the strings through for clients that send them, and never converts them.
  input: z.object({ includeArchived: z.union([z.boolean(), z.enum(["true", "false"])]) }),
  run: ({ includeArchived }) => json(includeArchived ? ["atlas", "borealis (archived)"] : ["atlas"]),
});

const formatPrice = defineFaultyTool({
  name: "format_price",
  description: "Formats an amount with two decimals.",
  fault: { check: "internal-error", path: "/amount" },
  advertised: z.object({ amount: z.number() }),
  input: z.object({ amount: z.union([z.number(), z.string().regex(/^-?\d+(\.\d+)?$/)]) }),
  run: ({ amount }) => text((amount as number).toFixed(2)),
});

export const valuesAsStrings: FaultyTool[] = [listProjects, formatPrice];
