// Compares replies without understanding their language.
import { isJsonObject, type Json, type Outcome } from "@toolshape/core";
import { leavesOf } from "../json-walk.js";
import { allTextOf, bodyOf } from "./reply.js";

/** An input, and what came of it. */
export interface Sample {
  input: Json | undefined;
  outcome: Outcome;
}

/** What marks a reply: the keys of its JSON with their flags and codes, or the label that opens its text. */
export type Marks = readonly string[];

const LONGEST_COMPARED = 4000;
const DEEPEST_MARK = 3;
// What a wrong value turns into when it is printed.
const PRINTED_VALUES = ["object", "undefined", "null", "nan", "none"];
// Such as `Fehler:`, `错误：`, `[KO]` or a symbol.
const LABEL =
  /^\s*(?:[^\p{L}\p{N}\s"'`#*>|{[(<-]{1,3}(?=\s|\p{L})|\[\p{L}{1,20}\]|\p{L}[\p{L}\p{M} ']{0,28}?\s?[:：])/u;
const SENTENCE = /\p{L}+[ :,]+\p{L}+|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]{3}/u;

const wordsIn = (text: string): string[] =>
  text
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .match(/\p{L}+/gu) ?? [];

function echoesOf(...samples: Sample[]): Set<string> {
  return new Set([...PRINTED_VALUES, ...samples.flatMap(({ input }) => wordsIn(leavesOf(input).join(" ")))]);
}

/** Whether two replies say the same, apart from numbers and echoes of their inputs. */
export function sayTheSame(a: Sample, b: Sample): boolean {
  const echoes = echoesOf(a, b);
  const [first, second] = [a, b].map(({ outcome }) =>
    wordsIn(allTextOf(outcome))
      .filter((word) => !echoes.has(word))
      .join(" "),
  );
  return first === second;
}

/** Whether a reply says something in words of its own, as a refusal does and an empty list does not. */
export function hasSentence({ input, outcome }: Sample): boolean {
  const { text, data } = bodyOf(outcome) ?? {};
  const sent = leavesOf(input);
  const texts = data === undefined ? [text] : isJsonObject(data) ? leavesOf(data) : [];
  return texts.some((each) => typeof each === "string" && SENTENCE.test(each) && !sent.includes(each));
}

export function mentions({ outcome }: Sample, name: string): boolean {
  const words = allTextOf(outcome)
    .slice(0, LONGEST_COMPARED)
    .toLowerCase()
    .split(/[^a-z\d_]+/);
  return words.includes(name.toLowerCase());
}

function marksIn(value: Json, path: string, depth: number): string[] {
  if (isJsonObject(value)) {
    const entries = depth < DEEPEST_MARK ? Object.entries(value) : [];
    return entries.flatMap(([key, child]) => marksIn(child, `${path}/${key}`, depth + 1));
  }
  if (value === null || (Array.isArray(value) && value.length === 0)) return [];
  const label = typeof value === "string" ? LABEL.exec(value)?.[0].trim() : undefined;
  if (label !== undefined) return [path, `${path}=${label}`];
  // A small number is a count, which an empty result shares with a refusal.
  const isCode =
    typeof value === "number"
      ? value < 0 || (value >= 100 && value < 1e5)
      : /^\p{L}{1,20}$/u.test(`${value}`);
  return isCode && !Array.isArray(value) ? [path, `${path}=${value}`] : [path];
}

export function marksOf(sample: Sample): Marks {
  const { text = "", data } = bodyOf(sample.outcome) ?? {};
  if (data !== undefined) {
    const sent = leavesOf(sample.input).map((leaf) => `=${leaf}`);
    return marksIn(data, "", 0).filter((mark) => !sent.some((echo) => mark.endsWith(echo)));
  }
  const label = LABEL.exec(text)?.[0].trim();
  const echoes = label === undefined ? undefined : echoesOf(sample);
  return label === undefined || wordsIn(label).some((word) => echoes?.has(word)) ? [] : [label];
}

/** What the refusals have in common, if that tells them from the good reply. */
export function frameOf(refusals: readonly Sample[], good?: Sample): Marks | undefined {
  const [first = [], ...others] = refusals.map(marksOf);
  const common = first.filter((mark) => others.every((marks) => marks.includes(mark)));
  const ofGood = good ? marksOf(good) : [];
  // Codes differ from refusal to refusal, so they count only where nothing else tells the two apart.
  const withoutCodes = common.filter((mark) => !/=(?!true$|false$)/.test(mark));
  return (good ? [withoutCodes, common] : [common]).find((frame) =>
    frame.some((mark) => !ofGood.includes(mark)),
  );
}

/** A reply with data beside what the frame holds is no mere refusal. */
export function fitsFrame(marks: Marks, frame: Marks): boolean {
  const keyOf = (mark: string): string | undefined => /^\/[^/=]*/.exec(mark)?.[0];
  const keys = new Set(frame.map(keyOf));
  return frame.every((mark) => marks.includes(mark)) && marks.every((mark) => keys.has(keyOf(mark)));
}
