import type { Reply } from "../kit/reply.js";
import { chosenTwins } from "./tools.js";

const { mended } = chosenTwins();

/** The mended tool that EXAMPLE_TOOL names. */
export function handler(input: unknown): Promise<Reply> {
  return mended.call(input);
}
