// The calls that give a tool's fresh state what its plain input needs.
import type { Step } from "../../execute/scenario.js";
import { succeeded } from "../../judging/trial.js";
import type { ToolRun } from "./tool-run.js";

const makes = ({ subject: { role } }: ToolRun): boolean => role === "stores" || role === "creates";

/**
 * The set-ups to try for a tool, the likeliest first: the plain calls that make things, all that write, and none.
 * @param toolRuns In order of testing, each with its plain input sent.
 */
export function setUpsFor(toolRun: ToolRun, toolRuns: readonly ToolRun[]): Step[][] {
  const sources = toolRuns.flatMap(({ plan }) => plan.sources);
  const stepOf = ({ subject: { name: toolName, timeoutMs }, plan, plain }: ToolRun): Step => ({
    call: { kind: "tool", toolName, input: plain()?.input, timeoutMs },
    bind: plan.sources,
    renews: sources.filter((source) => source.toolName === toolName),
  });
  // One that builds on this tool's work would have it called first.
  const writers = toolRuns.filter(
    (other) =>
      other !== toolRun &&
      other.subject.role !== "reads" &&
      other.subject.role !== "deletes" &&
      succeeded(other.plain()) &&
      !other.plan.sources.some(({ toolName }) => toolName === toolRun.subject.name),
  );
  writers.sort((a, b) => a.plan.afterWrites - b.plan.afterWrites);
  const choices = [writers.filter(makes), writers, []];
  return choices
    .filter((choice, index) => choices.findIndex(({ length }) => length === choice.length) === index)
    .map((choice) => choice.map(stepOf));
}
