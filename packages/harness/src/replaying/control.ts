// A refusal mends nothing while the server or its upstream is down, so the plain input must work too.
import type { Case, Result } from "@toolshape/core";
import type { Examiner } from "../examining/examiner.js";
import { isMadeUpReply } from "../execute/made-up.js";
import { succeeded, type Trial } from "../judging/trial.js";
import { cautionFor, madeBy } from "../planning/held-back.js";
import { EXISTS, LOOKUP, SHUT_OUT, UNREACHABLE } from "../wording/refusals.js";
import { isWhole } from "./recall.js";

/** Sends the plain input that worked in the report, which may hold real values, or else today's. */
export async function plainTrial(
  examiner: Examiner,
  plain: Case,
  before: Result | undefined,
): Promise<Trial> {
  const value = before?.classification === "success" && isWhole(before.value) ? before.value : plain.value;
  const { subject, sources } = examiner;
  const fits =
    subject.violationsOf(value).length === 0 && !cautionFor(subject, madeBy(sources)).holdsBack(value);
  return (await examiner.experiment(fits ? { ...plain, value } : plain, undefined)).trial;
}

/** Whether the plain input gets as far as it did in the report. A made-up id was never found, and a real one may be gone. */
export function worksAsBefore(
  control: Trial,
  before: Result | undefined,
  quote: (text: string) => string,
): boolean {
  if (succeeded(control) || isMadeUpReply(control.outcome)) return true;
  const { status, text } = control.reply;
  if (status !== "rejected" || control.outcome.httpStatus !== undefined || UNREACHABLE.test(text))
    return false;
  if (before?.classification === "safe-reject" && before.detail === quote(text)) return true;
  // What a tool that writes has made once, it may rightly refuse to make again.
  const mayDiffer =
    before?.classification !== "success" ||
    control.trace.scenario.steps.flat().some(({ bind }) => bind?.length);
  return (mayDiffer || EXISTS.test(text)) && LOOKUP.test(text) && !SHUT_OUT.test(text);
}
