import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { failure, json } from "../kit/reply.js";

const LINES = [
  "The nightly export finished and wrote its archive to the usual place.",
  "thumbnail: AAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAAA==",
];

function compile(pattern: string): RegExp | undefined {
  try {
    return new RegExp(pattern, "i");
  } catch {
    return undefined;
  }
}

export const hang: FaultyTool = defineFaultyTool({
  name: "search_lines",
  description: "Finds the lines of the journal that hold a text or match a regular expression.",
  fault: { check: "hang" },
  input: z.object({ pattern: z.string().max(200), useRegex: z.boolean().default(false) }),
  run({ pattern, useRegex }) {
    if (!useRegex) return json(LINES.filter((line) => line.includes(pattern)));
    const expression = compile(pattern);
    if (!expression) return failure("That pattern cannot be compiled.");
    // Nothing bounds the backtracking of a nested quantifier.
    return json(LINES.filter((line) => expression.test(line)));
  },
});
