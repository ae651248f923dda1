// Changes a refused input, one property at a time, until its tool accepts it.
import { canonicalJson, isJsonObject, type Json } from "@toolshape/core";
import { parsedJson } from "../../json-walk.js";
import { bothEnds } from "../../judging/runtime-fault.js";
import { signatureOf } from "../../judging/signature.js";
import type { Subject } from "../../judging/subject.js";
import { getsThrough, succeeded, type Trial } from "../../judging/trial.js";
import { blamedBy, slotsOf } from "../../values/slots.js";
import { LOOKUP, NOTHING_FOUND, RATE_LIMIT, SHUT_OUT, UNREACHABLE } from "../../wording/refusals.js";
import type { Attempt, Change, Changes, Refused } from "./input-changes.js";
import type { ToolRun } from "./tool-run.js";

export interface Entered extends Attempt {
  trial: Trial;
}

interface Pass {
  /** Those of earlier passes count too. */
  mostCalls: number;
  /** Whether another tool has written since, so that the best input and its best change are worth sending again. */
  isStateNew: boolean;
  shouldStop(): boolean;
  /** Gets each input that kills the server. */
  onCrash(change: Change): void;
}

/** Each pass goes on where the last one ended. */
export type InputSearch = (pass: Pass) => Promise<Entered | undefined>;

const MOST_CRASHES = 3;
const MISSES_BEFORE_ALL_TOGETHER = 2;
const LONGEST_REFUSAL = 2000;
const LONGEST_MISS = 200;

/** Whether a read has answered "not found" as a success. That gives no verdict, but a real name would get further. */
export function findsNothing(trial: Trial | undefined, { role }: Subject): boolean {
  const text = trial?.reply.text ?? "";
  return role === "reads" && succeeded(trial) && text.length <= LONGEST_MISS && NOTHING_FOUND.test(text);
}

/** No input helps a tool that lacks its service or its key. */
const isHopeless = (text: string): boolean =>
  UNREACHABLE.test(text) || (SHUT_OUT.test(text) && !LOOKUP.test(text));

/** JSON as lines such as `available: a, b`, so that its quotes are not taken for offers. */
function inWords(part: Json): string {
  if (Array.isArray(part)) return part.map(inWords).join(", ");
  if (!isJsonObject(part)) return `${part}`;
  return Object.entries(part)
    .map(([key, child]) => `${key}: ${inWords(child)}`)
    .join("\n");
}

function refusalIn(trial: Trial): string {
  if (trial.reply.status === "none") return "";
  const text = bothEnds(trial.reply.text).slice(0, LONGEST_REFUSAL);
  return inWords(parsedJson(text) ?? text);
}

// A tool may repeat a path in another form than it was sent in.
const signature = ({ refusal, input, blamed }: Refused): string =>
  `${signatureOf(refusal.replace(/[^\s'"`]*\/[^\s'"`]*/g, ""), input)} ${blamed}`;

/** Whether a new refusal, after a change at `path`, shows that the tool got further and not less far. */
function isProgress(before: Refused, after: Refused, path: string | undefined): boolean {
  if (path === undefined) return before.input === after.input;
  if (before.blamed.includes(path)) return true;
  if (after.blamed.length > 0 && !after.blamed.includes(path)) return true;
  return before.blamed.length === 0 && !before.chosen.has(path);
}

/** @param plain The trial of the plain input, which the tool did not accept or found nothing for. */
export function createInputSearch(
  { subject, examiner }: ToolRun,
  plain: Trial,
  changes: Changes,
): InputSearch {
  function refusedOf(attempt: Attempt, trial: Trial): Refused {
    const [refusal, slots] = [refusalIn(trial), slotsOf(attempt.input, subject)];
    return { ...attempt, refusal, slots, blamed: blamedBy(refusal, slots).map(({ path }) => path) };
  }

  let best = refusedOf({ input: plain.testCase.value, chosen: new Map() }, plain);
  let isOver = isHopeless(best.refusal) || RATE_LIMIT.test(best.refusal);
  const sent = new Set([canonicalJson(best.input)]);
  const signatures = new Set([signature(best)]);
  const counts = { calls: 0, crashes: 0, misses: 0 };
  const isNew = (input: Json): boolean => !sent.has(canonicalJson(input));

  function next(): Change | undefined {
    if (isNew(best.input)) return { input: best.input, chosen: best.chosen };
    const guess = changes.guess(best, isNew);
    if (guess) return guess;
    const single = changes.single(best, isNew);
    if (single && counts.misses !== MISSES_BEFORE_ALL_TOGETHER) return single;
    const together = changes.together(best);
    return isNew(together.input) ? together : single;
  }

  function learnFrom(change: Change, trial: Trial): void {
    if (!change.isGuess) counts.misses++;
    if (trial.reply.status === "none") {
      // A hang costs a whole deadline, so one is enough.
      isOver = trial.outcome.kind !== "crashed" || ++counts.crashes >= MOST_CRASHES;
      return;
    }
    const refused = refusedOf(change, trial);
    isOver = RATE_LIMIT.test(refused.refusal);
    if (change.isGuess || signatures.has(signature(refused)) || !isProgress(best, refused, change.path))
      return;
    signatures.add(signature(refused));
    best = refused;
    counts.misses = 0;
  }

  return async ({ mostCalls, isStateNew, shouldStop, onCrash }) => {
    if (isStateNew && !isOver && counts.crashes === 0 && best.refusal !== "") {
      for (const each of [best, changes.single(best, () => true)])
        sent.delete(canonicalJson(each?.input ?? null));
    }
    while (counts.calls < mostCalls && !isOver && !shouldStop()) {
      const change = next();
      if (!change) break;
      counts.calls++;
      sent.add(canonicalJson(change.input));
      const { trial } = await examiner.experiment({ ...plain.testCase, value: change.input }, plain);
      if (getsThrough(trial) && !findsNothing(trial, subject)) {
        isOver = true;
        return { ...change, trial };
      }
      if (trial.outcome.kind === "crashed") onCrash(change);
      learnFrom(change, trial);
    }
    return undefined;
  };
}
