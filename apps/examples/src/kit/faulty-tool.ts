import type { Expectation } from "./expectation.js";
import { defineTool, type ExampleTool, type ToolOptions } from "./tool.js";

export interface FaultyTool extends ExampleTool {
  expected: Expectation;
}

/** A tool together with the finding that its one fault should raise. */
export function defineFaultyTool<Input>(
  options: ToolOptions<Input> & { fault: Omit<Expectation, "toolName"> },
): FaultyTool {
  return { ...defineTool(options), expected: { toolName: options.name, ...options.fault } };
}
