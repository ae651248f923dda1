import type { Events } from "../../engine/events.js";
import type { ToolRun } from "./tool-run.js";

/** Gives the way to tell how far the run is, after some of one tool's cases have been sent. */
export function progressTeller(events: Events, toolRuns: readonly ToolRun[]): (toolRun: ToolRun) => void {
  const waiting = new Map(toolRuns.map((toolRun) => [toolRun.subject, toolRun.queue.size()]));
  const caseCount = toolRuns.reduce((sum, toolRun) => sum + toolRun.caseCount, 0);
  let casesDone = toolRuns.reduce((sum, { queue }) => sum - queue.size(), caseCount);
  let toolsDone = toolRuns.filter(({ queue }) => queue.size() === 0).length;
  return (toolRun) => {
    const [before = 0, now] = [waiting.get(toolRun.subject), toolRun.queue.size()];
    waiting.set(toolRun.subject, now);
    casesDone += before - now;
    toolsDone += Number(now === 0) - Number(before === 0);
    events.progress({
      toolName: toolRun.subject.name,
      toolsDone,
      toolCount: toolRuns.length,
      casesDone,
      caseCount,
    });
  };
}
