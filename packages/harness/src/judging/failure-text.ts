// What a reply's own words and fields say of a failure. Controls find the refusals that say nothing known.
import { isJsonObject, type Json, type JsonObject, type Outcome, wordsOf } from "@toolshape/core";
import { leavesOf } from "../json-walk.js";
import { FAILURE_FIELD, FAILURE_LABEL, FAILURE_OPENING, WRAPPER_FIELD } from "../wording/refusals.js";
import { FAILURE_TOPIC } from "../wording/topics.js";
import { bodyOf, textBlocksOf } from "./reply.js";
import { isEcho } from "./runtime-fault.js";
import type { Subject } from "./subject.js";

const DEEPEST_WRAPPING = 3;

/** Whether errors are what the tool looks up or reports on, so that error text in a result is data. */
export function dealsInErrors({ name = "", description = "" }: Subject): boolean {
  const purpose = description.split(/[.\n]\s/, 1)[0] ?? "";
  return FAILURE_TOPIC.test(wordsOf(`${name} ${purpose.slice(0, 300)}`).join(" "));
}

const openingOf = (text: string): string | undefined =>
  (FAILURE_OPENING.exec(text) ?? FAILURE_LABEL.exec(text))?.[0];

const isEmpty = (value: Json): boolean =>
  value === null || (typeof value === "object" && Object.keys(value).length === 0);

/** A record with an `error` among other data describes something else that failed, such as a job. */
function holdsOnlyError(body: JsonObject): boolean {
  return Object.entries(body).every(([key, value]) => FAILURE_FIELD.test(key) || isEmpty(value));
}

function failureInFields(body: Json | undefined, depth = 0): string | undefined {
  if (typeof body === "string") return depth > 0 && openingOf(body) !== undefined ? body : undefined;
  if (!isJsonObject(body) || body.valid !== undefined) return undefined;
  // A tool's whole result, which the server has sent as the text of another.
  const [inner] = body.isError === true ? textBlocksOf(body) : [];
  if (inner !== undefined) return inner;
  const error = body.error ?? (Array.isArray(body.errors) ? body.errors[0] : undefined);
  const reason = [isJsonObject(error) ? error.message : error, body.message, body.msg, body.reason].find(
    (text) => typeof text === "string" && text !== "",
  );
  const saysSo =
    body.success === false || body.ok === false || body.isError === true || body.status === "error";
  if (typeof reason === "string" && ((saysSo && body.id === undefined) || (error && holdsOnlyError(body))))
    return reason;
  if (depth === DEEPEST_WRAPPING || body.id !== undefined) return undefined;
  const [wrapped, ...others] = Object.keys(body).filter((key) => WRAPPER_FIELD.test(key));
  // Text beside other fields is a part of a record, such as a file's content.
  if (wrapped === undefined || others.length > 0) return undefined;
  if (typeof body[wrapped] === "string" && Object.keys(body).length > 1) return undefined;
  return failureInFields(body[wrapped], depth + 1);
}

/** The text of a result that reports a failure in words or fields that are known for it. */
export function failureTextIn(
  outcome: Outcome,
  input: Json | undefined,
  subject: Subject,
): string | undefined {
  const { text, data } = bodyOf(outcome) ?? {};
  const opening = text === undefined ? undefined : openingOf(text);
  const failure = opening === undefined ? failureInFields(data) : text;
  if (failure === undefined || isEcho(opening ?? failure, input) || dealsInErrors(subject)) return undefined;
  // A caller that names "error" as the kind of thing it wants has got just that.
  return leavesOf(input).some((leaf) => /^(?:error|failure|failed)$/i.test(`${leaf}`)) ? undefined : failure;
}
