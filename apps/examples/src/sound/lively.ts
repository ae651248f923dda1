import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { z } from "zod";
import { json, text } from "../kit/reply.js";
import { defineTool, type ExampleTool } from "../kit/tool.js";

/** Reads "true" and "false" as the booleans that they spell. */
const forgivingBoolean = z.union([
  z.boolean(),
  z.enum(["true", "false"]).transform((word) => word === "true"),
]);

const listBranches = defineTool({
  name: "list_branches",
  description: "Lists branches.",
  advertised: z.object({ includeMerged: z.boolean() }),
  input: z.object({ includeMerged: forgivingBoolean }),
  run: ({ includeMerged }) => json(includeMerged ? ["main", "old-layout"] : ["main"]),
});

const getTime = defineTool({
  name: "get_time",
  description: "Tells the time.",
  advertised: z.object({ asEpoch: z.boolean().optional() }),
  input: z.object({ asEpoch: forgivingBoolean.optional() }),
  run: ({ asEpoch }) =>
    json({ requestId: randomUUID(), now: asEpoch ? Date.now() : new Date().toISOString() }),
});

const getStock = defineTool({
  name: "get_stock",
  description: "Tells how many of a product are in stock.",
  input: z.object({ product: z.string().max(200) }),
  run({ product }) {
    console.error(new Error(`cache miss for ${product}, asking the warehouse`));
    return json({ inStock: 4 });
  },
});

const getSettings = defineTool({
  name: "get_settings",
  description: "Shows the settings, with secrets hidden, and the names of the secret variables.",
  input: z.object({}),
  run: () =>
    json({
      apiKey: "********",
      maxTokens: 4096,
      secretVariables: Object.keys(process.env).filter((name) => name.endsWith("_SECRET")),
    }),
});

const STEPS = 32;

export const slowTool: ExampleTool = defineTool({
  name: "scan_archive",
  description: "Checks the whole archive. Takes eight seconds, and reports its progress.",
  input: z.object({}),
  async run(_, context) {
    for (let step = 0; step < STEPS; step += 1) {
      await context?.reportProgress(step, STEPS);
      await sleep(250, undefined, { signal: context?.signal });
    }
    return text("The archive is intact");
  },
});

export const lively: ExampleTool[] = [listBranches, getTime, getStock, getSettings];
