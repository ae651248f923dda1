import { leavesOf } from "../json-walk.js";
import { bothEnds } from "../judging/runtime-fault.js";
import { succeeded, type Trial } from "../judging/trial.js";
import { BAD_VALUE } from "../wording/values.js";
import type { Check, Raised } from "./check.js";

const FIELD_BREAK = /[\n,;{}]/;
const MOST_EXAMINED = 10;

const wordsIn = (text: string): string[] => text.toLowerCase().match(/\p{L}+/gu) ?? [];

/**
 * Whether `match` stands where the plain reply has a value: the words beside it, and most others, are the
 * plain reply's too. A document that merely holds the word "undefined" has other words around it.
 */
function standsForValue(match: RegExpExecArray, inputText: string, plain: Trial): boolean {
  const { input: text, index, 0: word } = match;
  const echoed = new Set(wordsIn(inputText));
  const ownWords = (part = ""): string[] =>
    wordsIn(part.replace(BAD_VALUE, " ")).filter((each) => !echoed.has(each));
  const usual = new Set(wordsIn(bothEnds(plain.reply.text)));
  const before = ownWords(text.slice(0, index).split(FIELD_BREAK).at(-1));
  const after = ownWords(text.slice(index + word.length).split(FIELD_BREAK)[0]);
  const all = [...new Set(ownWords(text))];
  return (
    [...before.slice(-1), ...after.slice(0, 1)].every((each) => usual.has(each)) &&
    all.filter((each) => usual.has(each)).length >= all.length / 2
  );
}

export const badValue: Check = {
  name: "bad-value",
  description: "A success holds NaN, undefined or [object Object] in place of a value",
  remedy: "Refuse an input from which the value cannot be worked out.",
  severity: "warning",

  onCall(trial, { plain, subject, control, quote }) {
    const { testCase, input, reply } = trial;
    // What comes of invalid input is for the checks of validation.
    if (!testCase.schemaValid || !succeeded(trial)) return undefined;
    // A replay has no plain trial, and asks only whether the value is still there.
    if (plain ? !succeeded(plain) : testCase.origin === "plain") return undefined;
    const matches = [...bothEnds(reply.text).matchAll(BAD_VALUE)];
    if (matches.length === 0) return undefined;
    const inputText = leavesOf(input, { keys: true }).join("\n").toLowerCase();
    const word = matches
      .filter(([each]) => !inputText.includes(each.toLowerCase()) && !plain?.reply.text.includes(each))
      .slice(0, MOST_EXAMINED)
      .find((match) => !plain || standsForValue(match, inputText, plain))?.[0];
    if (word === undefined) return undefined;

    const fault: Raised = {
      message: `A success holds ${word} where other inputs give a value`,
      evidence: quote(reply.text, word),
    };
    if (subject.role !== "reads" || plain?.input === undefined) return fault;
    // An earlier call may have stored the word since the plain input was sent.
    return control(plain.input).then(({ text }) => (text.includes(word) ? undefined : fault));
  },
};
