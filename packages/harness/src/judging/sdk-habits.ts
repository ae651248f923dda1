// Refusals of valid input that come from an official SDK, and that no tool's author can mend.
import type { Json } from "@toolshape/core";
import { leavesOf, parsedJson } from "../json-walk.js";
import { PARSED_BY_PYTHON, saysBadInput } from "../wording/sdk.js";
import { withEmojiAsTwo } from "./slip.js";
import type { Subject } from "./subject.js";

/** Python's SDK parses text that looks like JSON, such as "[]", and then refuses what it has made of it. */
function isParsedByPython(text: string, input: Json): boolean {
  const isJsonText = (leaf: Json): boolean =>
    typeof leaf === "string" && typeof parsedJson(leaf) === "object";
  return saysBadInput(text) && PARSED_BY_PYTHON.test(text) && leavesOf(input).some(isJsonText);
}

function isTooLongForZod(input: Json, { violationsOf }: Subject): boolean {
  return violationsOf(withEmojiAsTwo(input)).some(({ keyword }) => keyword === "maxLength");
}

export function isRefusedBySdkHabit(text: string, input: Json | undefined, subject: Subject): boolean {
  return input !== undefined && (isParsedByPython(text, input) || isTooLongForZod(input, subject));
}
