import { ROLES } from "../../planning/tool-role.js";
import type { ToolRun } from "./tool-run.js";

// From here on, testing one tool after another keeps the user waiting for minutes.
const SLOW_WRITE_MS = 40;

function areSlow(toolRuns: readonly ToolRun[]): boolean {
  return toolRuns.filter(({ callMs }) => callMs() >= SLOW_WRITE_MS).length > toolRuns.length / 2;
}

/**
 * Groups the tools that take turns, and orders their cases. Tools that read go first, since an invalid write
 * may damage what they read, and those that delete go last.
 *
 * What a write does depends on the writes before it. So while time is no concern, the tools that write go one
 * by one, each with its cases in their own order, and a case gets the verdict that a baseline holds for it.
 */
export function stagesOf(toolRuns: readonly ToolRun[], hasTimeLimit: boolean): ToolRun[][] {
  const writers = toolRuns.filter(({ subject: { kind, role } }) => kind === "server" && role !== "reads");
  const oneByOne = hasTimeLimit || areSlow(writers) ? [] : writers;
  const takingTurns = toolRuns.filter((toolRun) => !oneByOne.includes(toolRun));
  for (const { queue } of takingTurns) queue.prioritize();
  return [
    ...[undefined, ...ROLES].map((role) => takingTurns.filter(({ subject }) => subject.role === role)),
    ...oneByOne.map((toolRun) => [toolRun]),
  ].filter((stage) => stage.length > 0);
}
