import type { Json } from "@toolshape/core";
import { leavesOf } from "../json-walk.js";
import { PYDANTIC_ISSUE, PYDANTIC_MODEL } from "../wording/sdk.js";
import { bothEnds } from "./runtime-fault.js";

const JSON_OF_PYTHON: Record<string, string> = { None: "null", True: "true", False: "false" };

/** Whether a value, as Python prints it and pydantic shortens it, may be a part of the input. */
function mayBeOf(input: Json, printed: string): boolean {
  const [start = ""] = printed.split(/\.\.\.|\\/, 1);
  const words = start.match(/[\p{L}\d_]+/gu) ?? [];
  const sent = `${JSON.stringify(input)} ${leavesOf(input).join(" ")}`.toLowerCase();
  return words.every((word) =>
    sent.includes((Object.hasOwn(JSON_OF_PYTHON, word) ? `${JSON_OF_PYTHON[word]}` : word).toLowerCase()),
  );
}

/**
 * Whether pydantic has refused data that the caller did not send, such as an upstream's answer.
 * A tool may also check its arguments with a model of its own, and that is a rejection.
 */
export function isOfAnotherModel(text: string, input: Json | undefined): boolean {
  if (!PYDANTIC_MODEL.test(text)) return false;
  const issues = [...bothEnds(text).matchAll(PYDANTIC_ISSUE)];
  // These two types come from a validator that the author wrote.
  const isForeign = ([, type = "", printed = ""]: RegExpMatchArray): boolean =>
    !["value_error", "assertion_error"].includes(type) && !mayBeOf(input ?? {}, printed);
  return issues.length > 0 && issues.every(isForeign);
}
