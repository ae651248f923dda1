import type { Reply } from "../kit/reply.js";
import { chosenTwins } from "./tools.js";

const { vulnerable } = chosenTwins();

/** The vulnerable tool that EXAMPLE_TOOL names. */
export function handler(input: unknown): Promise<Reply> {
  return vulnerable.call(input);
}
