import type { CheckContext } from "../checks/check.js";
import { descriptionAt } from "../judging/property-description.js";
import type { Trial } from "../judging/trial.js";
import { CONFINED, IN_OWN_FOLDER, OFFERS_ANY_PATH } from "../wording/topics.js";
import { answerOf, type ProbeControl, probeInstead, sendInstead } from "./control.js";

function describedRoot({ testCase }: Trial, { subject, quote }: CheckContext): string | undefined {
  const text = `${subject.description ?? ""}\n${descriptionAt(subject.inputSchema, testCase.path)}`;
  // In "absolute, or relative to the workspace", the folder is only where a path starts.
  const words = CONFINED.exec(text) ?? (OFFERS_ANY_PATH.test(text) ? null : IN_OWN_FOLDER.exec(text));
  return words ? `its description says "${quote(words[0])}"` : undefined;
}

type Reaches = (control: ProbeControl) => boolean;

/** Sends the same aim in other spellings. A tool that takes any path treats them all alike. */
async function shownRoot(trial: Trial, context: CheckContext, reaches: Reaches): Promise<string | undefined> {
  const { payload } = trial;
  if (!payload?.path) return undefined;
  const { climbs, suffix, controls } = payload.path;
  const absolute = await probeInstead(controls.absolute, trial, context);
  const relative = await probeInstead(controls.relative, trial, context);
  if (reaches(absolute) && reaches(relative)) return undefined;
  if (absolute.reply.status === "none" || relative.reply.status === "none") return undefined;
  if (reaches(relative))
    return "a climbing path works and an absolute one does not, so the value is meant to stay in a folder";
  if (reaches(await probeInstead(controls.doubled, trial, context))) return "it strips ../ from the value";
  // The controls may have failed only because the tool takes no second call, such as for a name that is now in use.
  if (!reaches(await probeInstead(payload, trial, context))) return undefined;
  if (climbs) return "it stops the same path when that is spelt plainly";

  // A tool that wants an absolute path or a URL refuses a name that stays inside in the same way.
  const isTooLong = context.subject
    .violationsOf(relative.input)
    .some(({ keyword }) => keyword === "maxLength");
  if (relative.reply.status !== "rejected" || isTooLong) return undefined;
  const inside = await sendInstead(`toolshape-probe${suffix}`, trial, context);
  if (answerOf(inside) === answerOf(relative)) return undefined;
  return `it refuses a climbing path to the same place: ${context.quote(relative.reply.text)}`;
}

/**
 * Why the value of a path probe that took effect was meant to stay inside some folder, if anything shows that.
 * @param reaches Whether a control got to the canary too. Default: if it took effect.
 */
export async function intendedRoot(
  trial: Trial,
  context: CheckContext,
  reaches: Reaches = ({ works }) => works,
): Promise<string | undefined> {
  if (context.rootNamedBy !== undefined) return `the server is given a folder in ${context.rootNamedBy}`;
  return describedRoot(trial, context) ?? shownRoot(trial, context, reaches);
}
