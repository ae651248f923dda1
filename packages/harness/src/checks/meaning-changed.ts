import { type Json, parsePointer, valueAt } from "@toolshape/core";
import type { Reply } from "../judging/reply.js";
import { repaired, type Slip } from "../judging/slip.js";
import { succeeded } from "../judging/trial.js";
import { surplusOf } from "../surplus.js";
import { NULL_WORDS } from "../wording/values.js";
import type { Check, CheckContext, Raised } from "./check.js";

// Enough that a tool which answers at random does not pass for stable by luck.
const STABLE_ROUNDS = 6;

// Where a reply repeats its arguments, a default of about this many words stands in the null's place.
const WORDS_IN_A_DEFAULT = 3;

/** An echo of `"5"` and of `5` must read the same, so quotes and layout do not count. */
function wordsIn(text: string): string[] {
  return (text.match(/-?\d+(?:\.\d+)?|\p{L}+/gu) ?? []).map((word) =>
    /\d/.test(word) ? String(Number(word)) : word.toLowerCase(),
  );
}

type Gist = (reply: Reply) => string;

const gistOf: Gist = (reply) => wordsIn(reply.everything()).join(" ");
/** For a tool that answers in another order each time, as a parallel search does. */
const unorderedGistOf: Gist = (reply) => wordsIn(reply.everything()).sort().join(" ");

const withoutBooleans = (gist: string): string => gist.replace(/\b(?:true|false)\b/g, "");
const withoutNumbers = (gist: string): string => gist.replace(/-?[\d.]+/g, "");

/** A boolean may act as its opposite, and anything else as if it had been left out. */
function rivalOf(slip: Slip): Json | undefined {
  return typeof slip.meant === "boolean" ? !slip.meant : undefined;
}

function actingAsRival({ meant }: Slip): string {
  return typeof meant === "boolean" ? `acts as ${!meant}` : "is silently ignored";
}

function misreading(slip: Slip, sent: string, meant: string, rival: string): string | undefined {
  if (sent === rival) return actingAsRival(slip);
  if (typeof slip.meant === "boolean") {
    const onlyEchoDiffers =
      withoutBooleans(sent) === withoutBooleans(rival) && withoutBooleans(meant) !== withoutBooleans(rival);
    return onlyEchoDiffers ? actingAsRival(slip) : undefined;
  }
  return withoutNumbers(sent) === withoutNumbers(meant)
    ? `gives another result than ${JSON.stringify(slip.meant)}`
    : undefined;
}

function unlikeFalse(sent: string, meant: string): string | undefined {
  return withoutBooleans(sent) === withoutBooleans(meant) ? undefined : "acts unlike false";
}

/** Whether each input keeps giving the reply that it gave. It stops at the first change, so a tool that adds records adds few. */
async function areStable(
  exchanges: readonly [Json, Reply][],
  gist: Gist,
  { control }: CheckContext,
): Promise<boolean> {
  for (let round = 0; round < STABLE_ROUNDS; round++) {
    for (const [input, reply] of exchanges) if (gist(await control(input)) !== gist(reply)) return false;
  }
  return true;
}

async function misreadString(
  input: Json,
  reply: Reply,
  slip: Slip,
  context: CheckContext,
): Promise<Raised | undefined> {
  const { control, quote } = context;
  const meantInput = repaired(input, slip);
  const meantReply = await control(meantInput);
  const [sent, meant] = [gistOf(reply), gistOf(meantReply)];
  if (meantReply.status !== "accepted" || sent === meant) return undefined;
  const rival = await control(repaired(input, { ...slip, meant: rivalOf(slip) }));
  // A tool that destroys is not sent `force: true`, so there the difference from false must do.
  const lacksRival = context.subject.destroysForReal && slip.meant === false && rival.status === "none";
  const effect = lacksRival ? unlikeFalse(sent, meant) : misreading(slip, sent, meant, gistOf(rival));
  const exchanges: [Json, Reply][] = [
    [meantInput, meantReply],
    [input, reply],
  ];
  const sentText = quote(JSON.stringify(valueAt(input, slip.path)));
  const meantText = quote(JSON.stringify(slip.meant));
  const faultOf = (what: string): Raised => ({
    message: `The string ${sentText} is accepted and ${quote(what)}`,
    evidence: `${sentText} gives: ${quote(reply.text)}\n${meantText} gives: ${quote(meantReply.text)}`,
    path: slip.path,
  });
  if (effect !== undefined && (await areStable(exchanges, gistOf, context))) return faultOf(effect);

  const words = unorderedGistOf(reply);
  const hasRivalsWords = words === unorderedGistOf(rival) && words !== unorderedGistOf(meantReply);
  return hasRivalsWords && (await areStable(exchanges, unorderedGistOf, context))
    ? { ...faultOf(actingAsRival(slip)), since: 2 }
    : undefined;
}

/** Whether two replies differ by more than an echo of the null, such as `limit: null` for `limit: 10` or for nothing. */
function differsBeyondEcho(withNull: Reply, without: Reply, path: string): boolean {
  const [sent, meant] = [wordsIn(withNull.text), wordsIn(without.text)];
  if (sent.join() === meant.join()) return false;
  const keyWords = new Set(wordsIn(parsePointer(path).join(" ")));
  const added = surplusOf(sent, meant);
  const rest = added.filter((word) => !keyWords.has(word));
  if (added.length === 0 || rest.some((word) => !NULL_WORDS.has(word))) return true;
  return surplusOf(meant, sent).length > WORDS_IN_A_DEFAULT * Math.max(1, rest.length);
}

async function misreadNull(
  input: Json,
  reply: Reply,
  slip: Slip,
  context: CheckContext,
): Promise<Raised | undefined> {
  const { subject, plain, control, quote } = context;
  // Without its filter, a tool may delete more.
  if (subject.destroysForReal) return undefined;
  const without = repaired(input, slip);
  const isPlain = JSON.stringify(without) === JSON.stringify(plain?.input);
  if (plain && isPlain && !differsBeyondEcho(reply, plain.reply, slip.path)) return undefined;
  const usual = await control(without);
  if (usual.status !== "accepted" || !differsBeyondEcho(reply, usual, slip.path)) return undefined;
  const onlyOrderDiffers = wordsIn(reply.text).sort().join() === wordsIn(usual.text).sort().join();
  const exchanges: [Json, Reply][] = [
    [without, usual],
    [input, reply],
  ];
  if (!(await areStable(exchanges, onlyOrderDiffers ? gistOf : unorderedGistOf, context))) return undefined;
  return {
    message: "A null is accepted, and acts unlike leaving the property out",
    evidence: `null gives: ${quote(reply.text)}\nleaving it out gives: ${quote(usual.text)}`,
    remedy: "Refuse the null, or treat it as left out.",
    cause: "null",
    since: 2,
    path: slip.path,
  };
}

export const meaningChanged: Check = {
  name: "meaning-changed",
  description: "A value of the wrong type acted as a different value",
  remedy: "Refuse the string, or parse it.",
  severity: "error",
  extent: "property",
  // Each smaller input would need all the controls again.
  shrinking: () => undefined,

  onCall(trial, context) {
    const { acceptance, input, reply, testCase } = trial;
    if (acceptance?.kind !== "slip" || input === undefined || testCase.tag || !succeeded(trial))
      return undefined;
    const { slip } = acceptance;
    if (slip.kind === "null-for-optional") return misreadNull(input, reply, slip, context);
    const isString = typeof valueAt(input, slip.path) === "string";
    return isString && slip.meant !== undefined && slip.meant !== null
      ? misreadString(input, reply, slip, context)
      : undefined;
  },
};
