// Changes a refused input, one property at a time, until its tool accepts it.
import {
  type Case,
  canonicalJson,
  isJsonObject,
  type Json,
  parsePointer,
  secretValuesIn,
  valueAt,
} from "@toolshape/core";
import type { Run } from "../../engine/run.js";
import { withPart } from "../../json-walk.js";
import { bothEnds } from "../../judging/runtime-fault.js";
import { signatureOf } from "../../judging/signature.js";
import { isTurnedAway, succeeded, type Trial } from "../../judging/trial.js";
import type { Candidate } from "../../values/candidate.js";
import type { CandidatesFor } from "../../values/candidates.js";
import { isGiven, usersInputs } from "../../values/given-values.js";
import { isSendable } from "../../values/harmless.js";
import { blamedBy, mentions, type Slot, slotsOf } from "../../values/slots.js";
import { LOOKUP, RATE_LIMIT, SHUT_OUT, UNREACHABLE } from "../../wording/refusals.js";
import type { ToolRun } from "./tool-run.js";

/** An input, and by path the candidates that it holds. */
interface Attempt {
  input: Json;
  chosen: ReadonlyMap<string, Candidate>;
}

export interface Entered extends Attempt {
  trial: Trial;
  ms: number;
}

interface Refused extends Attempt {
  refusal: string;
  slots: Slot[];
  blamed: string[];
}

/** Goes on until the tool has had `mostCalls` in all, and sends no input twice. */
export type InputSearch = (mostCalls: number, shouldStop: () => boolean) => Promise<Entered | undefined>;

const MOST_CRASHES = 3;
const CALLS_BEFORE_ALL_AT_ONCE = 2;
const LONGEST_REFUSAL = 2000;
// How many candidates of a slot that the refusal is about go before the first of any other.
const HEAD_START = 6;

/** No input helps a tool that lacks its service or its key. */
const isHopeless = (text: string): boolean =>
  UNREACHABLE.test(text) || RATE_LIMIT.test(text) || (SHUT_OUT.test(text) && !LOOKUP.test(text));

const signature = ({ refusal, input, blamed }: Refused): string =>
  `${signatureOf(refusal.replace(/[^\s'"`]*\/[^\s'"`]*/g, ""), input)} ${blamed}`;

/** Whether a new refusal, after a change at `path`, shows that the tool got further and not less far. */
function isProgress(before: Refused, after: Refused, path: string): boolean {
  if (before.blamed.includes(path)) return true;
  if (after.blamed.length > 0 && !after.blamed.includes(path)) return true;
  return before.blamed.length === 0 && !before.chosen.has(path);
}

export function createInputSearch(
  run: Run,
  toolRun: ToolRun,
  plainCase: Case,
  candidatesFor: CandidatesFor,
): InputSearch {
  const { subject, examiner, plan } = toolRun;
  const sent = new Set([canonicalJson(plainCase.value)]);
  const secrets = [...run.secrets, ...secretValuesIn(usersInputs(run.options))];
  let calls = 0;
  let crashes = 0;

  function refusedOf(attempt: Attempt, trial: Trial | undefined): Refused {
    const refusal = isTurnedAway(trial) ? bothEnds(trial?.reply.text ?? "").slice(0, LONGEST_REFUSAL) : "";
    const slots = slotsOf(attempt.input, subject);
    return { ...attempt, refusal, slots, blamed: blamedBy(refusal, slots).map(({ path }) => path) };
  }

  const start = refusedOf({ input: plainCase.value, chosen: new Map() }, toolRun.plain());
  const signatures = new Set([signature(start)]);
  let best = start;

  /** The input's own slots, and those of the optional properties that the refusal names or that say where to work. */
  function openSlots({ input, slots, refusal }: Refused): { slot: Slot; input: Json; isAdded: boolean }[] {
    const added = plan.variants.flatMap((variant) => {
      const [key = "", ...below] = parsePointer(variant.path);
      if (
        variant.origin !== "presence" ||
        below.length > 0 ||
        !isJsonObject(input) ||
        Object.hasOwn(input, key)
      )
        return [];
      const fuller = { ...input, [key]: valueAt(variant.value, variant.path) ?? null };
      return slotsOf(fuller, subject)
        .filter((slot) => slot.key === key && (slot.pathKinds.length > 0 || mentions(refusal, key)))
        .map((slot) => ({ slot, input: fuller, isAdded: true }));
    });
    return [...slots.map((slot) => ({ slot, input, isAdded: false })), ...added].filter(
      ({ slot }) => !isGiven(run.options, slot),
    );
  }

  /** The changes of one slot each, best first. */
  async function changesOf(from: Refused): Promise<{ slot: Slot; candidate: Candidate; input: Json }[]> {
    const changes = [];
    for (const { slot, input, isAdded } of openSlots(from)) {
      const isBlamed = isAdded ? mentions(from.refusal, slot.key) : from.blamed.includes(slot.path);
      const refusal = isBlamed || from.blamed.length === 0 ? from.refusal : "";
      const others = from.slots.filter((other) => other !== slot);
      const candidates = await candidatesFor({ subject, slot, others, refusal });
      const delay = isBlamed ? 0 : HEAD_START + Number(isAdded || from.chosen.has(slot.path));
      for (const [index, candidate] of [
        ...(isAdded && isBlamed ? [{ value: slot.value }] : []),
        ...candidates,
      ].entries())
        changes.push({
          slot,
          candidate,
          turn: delay + index,
          input: withPart(input, parsePointer(slot.path), candidate.value),
        });
    }
    return changes.sort((a, b) => a.turn - b.turn);
  }

  const mayTry = (input: Json, slot: Slot, { value }: Candidate): boolean =>
    !sent.has(canonicalJson(input)) &&
    subject.violationsOf(input).length === 0 &&
    isSendable(value, slot, secrets);

  /** The next input to send, and the one place that it changes, if it is one. */
  async function next(): Promise<(Attempt & { path?: string }) | undefined> {
    const changes = await changesOf(best);
    const change = changes.find(({ input, slot, candidate }) => mayTry(input, slot, candidate));
    if (!change) return undefined;
    const { input, slot, candidate } = change;
    const single = { input, chosen: new Map([...best.chosen, [slot.path, candidate]]), path: slot.path };
    if (calls !== CALLS_BEFORE_ALL_AT_ONCE) return single;
    // A tool may refuse in the same words until all its properties are right, so once they all change together.
    const all = { input: best.input, chosen: new Map(best.chosen) };
    for (const { slot, candidate } of changes) {
      if (all.chosen.has(slot.path) || !best.slots.includes(slot)) continue;
      const input = withPart(all.input, parsePointer(slot.path), candidate.value);
      if (subject.violationsOf(input).length > 0 || !isSendable(candidate.value, slot, secrets)) continue;
      all.input = input;
      all.chosen.set(slot.path, candidate);
    }
    return sent.has(canonicalJson(all.input)) ? single : all;
  }

  return async (mostCalls, shouldStop) => {
    while (calls < mostCalls && crashes < MOST_CRASHES && !isHopeless(start.refusal) && !shouldStop()) {
      const attempt = await next();
      if (!attempt) break;
      calls++;
      sent.add(canonicalJson(attempt.input));
      const began = performance.now();
      const { trial } = await examiner.experiment({ ...plainCase, value: attempt.input }, toolRun.plain());
      if (succeeded(trial)) return { ...attempt, trial, ms: performance.now() - began };
      if (!isTurnedAway(trial)) {
        // A hang costs a whole deadline, so one is enough.
        crashes += trial.outcome.kind === "crashed" ? 1 : MOST_CRASHES;
        continue;
      }
      const refused = refusedOf(attempt, trial);
      if (
        signatures.has(signature(refused)) ||
        attempt.path === undefined ||
        !isProgress(best, refused, attempt.path)
      )
        continue;
      signatures.add(signature(refused));
      best = refused;
    }
    return undefined;
  };
}
