// Finds by experiment which of a tool's set-up calls each of its findings needs.

import type { ToolCall, ValueSource } from "@toolshape/core";
import type { Afresh } from "../../engine/fresh-run.js";
import { createExaminer } from "../../examining/examiner.js";
import { repeat } from "../../examining/repeat.js";
import type { Step } from "../../execute/scenario.js";
import { type Occurrence, sourcesUsedBy } from "../../findings/write-up.js";
import { leavesOf } from "../../json-walk.js";
import type { ToolRun } from "./tool-run.js";

// Each try costs a start of the server.
const MOST_TRIED_ALONE = 4;

export function toolCallsIn(steps: readonly Step[]): ToolCall[] {
  return steps.flatMap(({ call }) =>
    call.kind === "tool" ? { toolName: call.toolName ?? "", input: call.input ?? {} } : [],
  );
}

/** Leaves each occurrence with no set-up, with one call of it, or with all of it: the least under which its fault shows. */
export async function findNeededSteps(
  { subject, plan, plain }: ToolRun,
  shown: readonly Occurrence[],
  setUp: readonly Step[],
  afresh: Afresh,
  shouldStop: () => boolean,
): Promise<void> {
  if (setUp.length === 0) return;
  for (const occurrence of shown) occurrence.setUp = toolCallsIn(setUp);
  const ownValues = new Set(leavesOf(plain()?.input));
  const likenessOf = (step: Step): number =>
    leavesOf(toolCallsIn([step])[0]?.input).filter((leaf) => ownValues.has(leaf)).length;
  const alone = setUp.length > 1 ? setUp.toSorted((a, b) => likenessOf(b) - likenessOf(a)) : [];

  const open = new Set(shown.filter(({ witness }) => witness.trial.trace.circumstance === undefined));
  for (const fewer of [[], ...alone.slice(0, MOST_TRIED_ALONE).map((step) => [step])]) {
    const own = afresh(fewer);
    // A source that is called for an input makes state too, so the inputs that use none go first, and without.
    const sourcesOf = ({ witness }: Occurrence): readonly ValueSource[] =>
      sourcesUsedBy(witness.trial.testCase.value, plan.sources);
    for (const occurrence of [...open].sort((a, b) => sourcesOf(a).length - sourcesOf(b).length)) {
      const examiner = createExaminer(own, subject, sourcesOf(occurrence), plan.controls);
      if (shouldStop()) return;
      const { witness } = occurrence;
      if (!(await repeat(examiner, witness, witness.trial.testCase.value, plain())).witness) continue;
      occurrence.setUp = toolCallsIn(fewer);
      open.delete(occurrence);
    }
  }
}
