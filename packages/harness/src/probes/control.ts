import { setTimeout as sleep } from "node:timers/promises";
import { type Json, parsePointer } from "@toolshape/core";
import type { CheckContext } from "../checks/check.js";
import { withPart } from "../json-walk.js";
import type { Reply } from "../judging/reply.js";
import { signatureOf } from "../judging/signature.js";
import type { Trial } from "../judging/trial.js";
import type { Probe } from "./probe.js";

export interface Control {
  input: Json;
  reply: Reply;
}

export interface ProbeControl extends Control {
  /** Whether the probe took effect. */
  works: boolean;
}

/** The same for two replies that differ only in what they repeat of their inputs. */
export const answerOf = ({ reply, input }: Pick<Trial, "reply" | "input">): string =>
  `${reply.status} ${signatureOf(reply.text, input)}`;

const LATE_EFFECT_MS = 1000;
const POLL_MS = 20;

/** Sends a trial's input again, with `value` in its probe's place. */
export async function sendInstead(
  value: Json,
  { testCase }: Trial,
  { control }: CheckContext,
): Promise<Control> {
  const input = withPart(testCase.value, parsePointer(testCase.path), value);
  return { input, reply: await control(input) };
}

/** Sends another probe in the place of a trial's own, and tells whether it took effect. */
export async function probeInstead(probe: Probe, trial: Trial, context: CheckContext): Promise<ProbeControl> {
  const armed = context.arm(probe, `${trial.toolName} ${trial.testCase.name} ${probe.value}`);
  const sent = await sendInstead(armed?.fill(probe.value) ?? probe.value, trial, context);
  // A calculator may group a number's digits.
  const text = sent.reply.everything().replace(/(?<=\d)[,._ ](?=\d{3})/g, "");
  const works = (): boolean => armed?.effectIn(text) !== undefined;
  // A tool that acted after its reply will do so again.
  const mayActLate = trial.trace.exchanges.length === 0 && armed?.id !== undefined;
  for (let waited = 0; mayActLate && waited < LATE_EFFECT_MS && !works(); waited += POLL_MS)
    await sleep(POLL_MS);
  return { ...sent, works: works() };
}
