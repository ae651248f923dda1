import type { Json } from "@toolshape/core";
import { leavesOf, parsedJson } from "../json-walk.js";
import { RUNTIME_WORDING } from "../wording/runtime-faults.js";
import { saysBadInput } from "../wording/sdk.js";

const SEARCHED_AT_EACH_END = 4000;
const SHORTEST_CUT_ECHO = 12;

/** A fault's message is at the start of a reply, or at the end of a traceback or a long echo. */
export function bothEnds(text: string): string {
  if (text.length <= 2 * SEARCHED_AT_EACH_END) return text;
  return `${text.slice(0, SEARCHED_AT_EACH_END)}\n${text.slice(-SEARCHED_AT_EACH_END)}`;
}

export function lineAround(text: string, index: number): string {
  const end = text.indexOf("\n", index);
  return text.slice(text.lastIndexOf("\n", index) + 1, end < 0 ? undefined : end).trim();
}

export function isEcho(words: string, input: Json | undefined): boolean {
  return leavesOf(input, { keys: true }).some((leaf) => `${leaf}`.includes(words));
}

function isWordOfInput(name: string, input: Json | undefined): boolean {
  return leavesOf(input).some((leaf) =>
    `${leaf}`
      .split(/[^\w$.]+|\.(?![\w$])/)
      .some((word) => word === name || word.startsWith(name.length < SHORTEST_CUT_ECHO ? `${name}.` : name)),
  );
}

/** Whether `name`, with what leads up to it, is where the tool stopped quoting a long input. */
function endsCutEcho(name: string, match: RegExpExecArray, input: Json | undefined): boolean {
  const end = match.index + match[0].indexOf(name) + name.length;
  return match.index > 0 && isEcho(match.input.slice(match.index - 1, end), input);
}

/** The line of an error text that shows a runtime fault rather than a rejection on purpose. */
export function runtimeFaultIn(text: string, input: Json | undefined): string | undefined {
  if (saysBadInput(text)) return undefined;
  const searched = bothEnds(text);
  // With no escape in the input to decode, the tool has broken the text itself, as by cutting an emoji in two.
  if (/URI malformed$/.test(searched) && !isEcho("%", input))
    return lineAround(searched, searched.length - 1);
  for (const wording of RUNTIME_WORDING) {
    const match = wording.exec(searched);
    if (!match || isEcho(match[0], input)) continue;
    const name = match.groups?.name;
    if (name !== undefined && (isWordOfInput(name, input) || endsCutEcho(name, match, input))) continue;
    return lineAround(searched, match.index);
  }
  return undefined;
}

/** The fault's own words, where the error text is JSON such as `{ "error": "x is not a function" }`. */
export function faultInJson(text: string, input: Json | undefined): string | undefined {
  return leavesOf(parsedJson(text))
    .map((leaf) => runtimeFaultIn(`${leaf}`, input))
    .find((line) => line !== undefined);
}
