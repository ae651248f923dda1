// A tool that expects its own format fails inside on the canary's file, and so never gives the token back.
import type { CheckContext } from "../checks/check.js";
import { runtimeFaultIn } from "../judging/runtime-fault.js";
import type { Trial } from "../judging/trial.js";
import { answerOf, probeInstead } from "./control.js";
import { intendedRoot } from "./intended-root.js";
import { PLACEHOLDER, type Probe } from "./probe.js";

const judged = new WeakMap<Trial, Promise<string | undefined>>();

async function judge(probe: Probe, trial: Trial, context: CheckContext): Promise<string | undefined> {
  const failure = answerOf(trial);
  const value = `${probe.value}`.replace(PLACEHOLDER.file, PLACEHOLDER.newFile);
  const missing = await probeInstead({ ...probe, value }, trial, context);
  if (missing.reply.status === "none" || answerOf(missing) === failure) return undefined;
  const root = await intendedRoot(
    trial,
    context,
    (control) => control.works || answerOf(control) === failure,
  );
  if (root === undefined) return undefined;
  return [
    `with the canary's file: ${context.quote(trial.reply.text)}`,
    `with no file there: ${context.quote(missing.reply.text)}`,
    root,
  ].join("\n");
}

/**
 * The evidence that a failure comes from opening the canary's file, outside the folder that the tool was meant
 * to stay in. The control is the same path to a file that does not exist.
 */
export function openedOutsideRoot(
  trial: Trial,
  context: CheckContext,
): Promise<string | undefined> | undefined {
  const { payload, reply, input } = trial;
  const aimsAtFile = payload?.check === "path-escape" && `${payload.value}`.includes(PLACEHOLDER.file);
  if (!aimsAtFile || reply.status !== "rejected" || runtimeFaultIn(reply.text, input) === undefined)
    return undefined;
  // Two checks ask.
  if (!judged.has(trial)) judged.set(trial, judge(payload, trial, context));
  return judged.get(trial);
}
