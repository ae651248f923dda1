import { isJsonObject, type Json, type Outcome, wordsOf } from "@toolshape/core";
import { leavesOf, parsedJson } from "../json-walk.js";
import { FAILURE_OPENING } from "../wording/refusals.js";
import { FAILURE_TOPIC } from "../wording/topics.js";
import { textBlocksOf } from "./reply.js";
import { isEcho } from "./runtime-fault.js";
import type { Subject } from "./subject.js";

const LONGEST_FAILURE = 4000;

/** Whether errors are what the tool looks up or reports on, so that error text in a result is data. */
export function dealsInErrors({ name = "", description = "" }: Subject): boolean {
  const purpose = description.split(/[.\n]\s/, 1)[0] ?? "";
  return FAILURE_TOPIC.test(wordsOf(`${name} ${purpose.slice(0, 300)}`).join(" "));
}

function failureInFields(body: Json | undefined): string | undefined {
  if (!isJsonObject(body) || body.valid !== undefined) return undefined;
  const { error, message } = body;
  const reason = [isJsonObject(error) ? error.message : error, message].find(
    (text) => typeof text === "string",
  );
  if (typeof reason !== "string" || reason === "") return undefined;
  const saysSo = body.success === false || body.ok === false || body.status === "error";
  // A record with an `error` field among others describes something else that failed, such as a job.
  const holdsOnlyError =
    Boolean(error) && Object.keys(body).every((key) => /error|message|code|detail|stack/i.test(key));
  return (saysSo && body.id === undefined) || holdsOnlyError ? reason : undefined;
}

/** The text of a result that reports a failure without `isError`. */
export function unflaggedFailureIn(
  outcome: Outcome,
  input: Json | undefined,
  subject: Subject,
): string | undefined {
  if (outcome.kind !== "returned") return undefined;
  const { value } = outcome;
  const [text, ...others] = typeof value === "string" ? [value] : textBlocksOf(value);
  if (others.length > 0 || (text?.length ?? 0) > LONGEST_FAILURE) return undefined;
  const opening = text === undefined ? undefined : FAILURE_OPENING.exec(text)?.[0];
  const body = text === undefined ? value : text.startsWith("{") ? parsedJson(text) : undefined;
  const failure = opening === undefined ? failureInFields(body) : text;
  if (failure === undefined || isEcho(opening ?? failure, input) || dealsInErrors(subject)) return undefined;
  // A caller that names "error" as the kind of thing it wants has got just that.
  return leavesOf(input).some((leaf) => /^(?:error|failure|failed)$/i.test(`${leaf}`)) ? undefined : failure;
}
