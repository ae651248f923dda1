// A JSON parser's error is a rejection if the caller sent the text, and a fault if the tool got it elsewhere.
import type { Json } from "@toolshape/core";
import { leavesOf, mapLeaves, parsedJson } from "../json-walk.js";
import { JSON_PARSER_ERROR, PARSED_MARKUP, PARSED_NO_TEXT } from "../wording/runtime-faults.js";
import { bothEnds, isEcho, lineAround } from "./runtime-fault.js";

// Every parser stops part way through this, and so says something else than it did before.
const BROKEN_JSON = '{"toolshape":1,,';

function brokenTextsIn(input: Json | undefined): string[] {
  const texts = leavesOf(input).filter((leaf) => typeof leaf === "string");
  return [...new Set(texts)].filter((text) => parsedJson(text) === undefined);
}

/** The line of `text` that holds a JSON parser's error. */
export function parserErrorIn(text: string, input: Json | undefined): string | undefined {
  const searched = bothEnds(text);
  const match = JSON_PARSER_ERROR.exec(searched);
  return match && !isEcho(match[0], input) ? lineAround(searched, match.index) : undefined;
}

/** The same, if the error itself shows that the parser read something other than the input. */
export function foreignParserErrorIn(text: string, input: Json | undefined): string | undefined {
  const line = parserErrorIn(text, input);
  if (line === undefined) return undefined;
  const suspects = brokenTextsIn(input);
  if (PARSED_MARKUP.test(line)) return suspects.some((each) => each.includes("<")) ? undefined : line;
  return suspects.length === 0 || PARSED_NO_TEXT.test(line) ? line : undefined;
}

/** For each text of the input that is no JSON, the input with other broken JSON in its place. */
export function withOtherBrokenJson(input: Json): Json[] {
  return brokenTextsIn(input).map((text) => mapLeaves(input, (leaf) => (leaf === text ? BROKEN_JSON : leaf)));
}
