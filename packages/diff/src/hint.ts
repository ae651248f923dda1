import type { Json, RunDifference } from "@toolshape/core";
import { commonPrefixLength } from "./common-prefix.js";

type Hint = RunDifference["hint"];

const DATE_OR_TIME =
  /\b\d{4}[-/]\d\d[-/]\d\d(?:[T ]\d\d[:-]\d\d(?:[:-]\d\d(?:[.,-]\d{1,9})?)?Z?)?|\b\d{8}T\d{6}Z?|\b\d\d?:\d\d:\d\d(?:[.,]\d{1,9})?/g;
const UUID = /[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}/gi;
const NUMBER = /(?:(?<!\w)-)?\d+(?:\.\d+)?(?:e[+-]\d+)?/g;
const WORD = /([\w+/=.-]+)/;

// Shapes that tell their own kind. They are judged first, then blanked so that their digits mislead no later test.
const SHAPES: readonly [RegExp, Hint][] = [
  [UUID, "randomId"],
  [DATE_OR_TIME, "timestamp"],
];

/** Two close readings of a clock that counts seconds, or smaller units, since 1970. */
function areEpochTimes(first: number, second: number): boolean {
  const isRecent = [1, 1e3, 1e6, 1e9].some((unit) => first >= 1e9 * unit && first < 4e9 * unit);
  return isRecent && Math.abs(first - second) < first / 100;
}

function numberHint(first: number, second: number): Hint {
  return areEpochTimes(first, second) ? "timestamp" : "numericDrift";
}

function looksRandom(text: string): boolean {
  return /\d[a-z]|[a-z]\d/i.test(text) || (text.match(/[a-z][A-Z]/g)?.length ?? 0) > text.length / 6;
}

function wordHint(first: string, second: string): Hint {
  if (first.replace(NUMBER, "0") === second.replace(NUMBER, "0")) {
    const [numbers, others] = [first.match(NUMBER) ?? [], second.match(NUMBER) ?? []];
    const at = numbers.findIndex((number, index) => number !== others[index]);
    return numberHint(Number(numbers[at]), Number(others[at]));
  }
  const start = commonPrefixLength(first, second);
  const ends = [first.slice(start), second.slice(start)];
  const alike = Math.abs(first.length - second.length) <= 3 && ends.every((end) => end.length >= 5);
  return alike && ends.some(looksRandom) ? "randomId" : undefined;
}

/** The kind of the first difference, provided that every difference is of a known kind. */
function textHint(firstText: string, secondText: string): Hint {
  let [first, second] = [firstText, secondText];
  const hints: Hint[] = [];
  for (const [shape, hint] of SHAPES) {
    if (first.match(shape)?.join() !== second.match(shape)?.join()) hints.push(hint);
    [first, second] = [first.replace(shape, "\0"), second.replace(shape, "\0")];
  }
  const [words, others] = [first.split(WORD), second.split(WORD)];
  if (words.length !== others.length) return undefined;
  for (const [index, word] of words.entries()) {
    if (word !== others[index]) hints.push(wordHint(word, others[index] ?? ""));
  }
  return hints.includes(undefined) ? undefined : hints[0];
}

/** The likely cause of a difference between two values, if their shapes suggest one. */
export function hintFor(first: Json | undefined, second: Json | undefined): Hint {
  if (typeof first === "number" && typeof second === "number") return numberHint(first, second);
  return typeof first === "string" && typeof second === "string" ? textHint(first, second) : undefined;
}
