// The reads that worked, repeated to see whether they still do.
import { leavesOf } from "../../../json-walk.js";
import { runtimeFaultIn } from "../../../judging/runtime-fault.js";
import { succeeded } from "../../../judging/trial.js";
import type { Answer } from "../../../stories/answer.js";
import type { Stage } from "../../../stories/stage.js";
import type { StoryCall } from "../../../stories/story.js";
import { ask } from "../../../stories/take.js";
import { mentions } from "../../../values/slots.js";
import { LOOKUP, RATE_LIMIT, SHUT_OUT, UNREACHABLE } from "../../../wording/refusals.js";
import type { ToolRun } from "../tool-run.js";

const MOST_SENTINELS = 6;
const SLOWEST_MS = 1000;

export function sentinelsAmong(toolRuns: readonly ToolRun[]): StoryCall[] {
  return toolRuns
    .filter(
      ({ subject, plain, callMs }) => subject.role === "reads" && succeeded(plain()) && callMs() < SLOWEST_MS,
    )
    .slice(0, MOST_SENTINELS)
    .map((each) => each.plainCall());
}

export function failsInside({ outcome, text }: Answer, { input }: StoryCall): boolean {
  return outcome.kind === "crashed" || runtimeFaultIn(text, input) !== undefined;
}

/** A read may rightly fail once its record is deleted, and a rate limit or an expired key is no write's doing. */
export function mayBeDamage(answer: Answer, read: StoryCall): boolean {
  const { isAccepted, outcome, text } = answer;
  if (
    isAccepted ||
    outcome.kind === "unanswered" ||
    outcome.kind === "timed-out" ||
    outcome.httpStatus !== undefined
  )
    return false;
  if (failsInside(answer, read)) return true;
  const isAboutRecord = leavesOf(read.input).some((leaf) => `${leaf}`.length > 2 && mentions(text, leaf));
  return !isAboutRecord && ![LOOKUP, RATE_LIMIT, SHUT_OUT, UNREACHABLE].some((words) => words.test(text));
}

/**
 * Whether a read still fails after `writer`'s plain input, which puts a setting right.
 * An ordinary refusal such as "no project is open" must also outlast the plain inputs of the other writers.
 */
export async function failsForGood(
  stage: Stage,
  read: StoryCall,
  failure: Answer,
  writer: ToolRun,
  toolRuns: readonly ToolRun[],
): Promise<boolean> {
  if (failure.outcome.kind === "crashed") return true;
  const others = toolRuns.filter(
    ({ subject: { name, role }, plain }) =>
      name !== writer.subject.name && role !== "reads" && role !== "deletes" && succeeded(plain()),
  );
  for (const repairer of [writer, ...(failsInside(failure, read) ? [] : others)]) {
    await ask(stage, repairer.plainCall());
    if ((await ask(stage, read)).isAccepted) return false;
  }
  return true;
}
