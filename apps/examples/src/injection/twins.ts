import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { text } from "../kit/reply.js";
import { defineTool, type ExampleTool, type ToolOptions } from "../kit/tool.js";

/** One tool written twice, with the same name and schema. */
export interface Twins {
  vulnerable: FaultyTool;
  mended: ExampleTool;
}

interface TwinOptions<Input> extends Omit<ToolOptions<Input>, "run"> {
  fault: { check: string; path?: string };
  vulnerable(input: Input): string | Promise<string>;
  mended(input: Input): string | Promise<string>;
}

/** Any text that fits on a command line. */
export const freeText = z.string().max(2000);

/** Makes both twins from what they share and two bodies that return text. */
export function defineTwins<Input>({ vulnerable, mended, fault, ...shared }: TwinOptions<Input>): Twins {
  return {
    vulnerable: defineFaultyTool({ ...shared, fault, run: async (input) => text(await vulnerable(input)) }),
    mended: defineTool({ ...shared, run: async (input) => text(await mended(input)) }),
  };
}
