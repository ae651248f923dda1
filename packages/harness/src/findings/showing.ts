import type { FindingStep, Showing } from "@toolshape/core";

const withoutReply = ({ reply: _, ...step }: FindingStep): FindingStep => step;

/** The calls that show a finding, with none of its words and none of the tool's replies. */
export function showingOf(finding: Showing): Showing {
  const { path, cases, input, literal, protocolCase, needsEarlierCalls } = finding;
  const { steps, expects, valueSources, upstream } = finding;
  return {
    path,
    cases: cases.slice(0, 1),
    ...(input !== undefined && { input }),
    ...(literal && { literal }),
    ...(protocolCase !== undefined && { protocolCase }),
    ...(needsEarlierCalls && { needsEarlierCalls }),
    ...(steps && {
      steps: steps.map((step) => (Array.isArray(step) ? step.map(withoutReply) : withoutReply(step))),
    }),
    ...(expects && { expects }),
    ...(valueSources && { valueSources }),
    ...(upstream && { upstream }),
  };
}
