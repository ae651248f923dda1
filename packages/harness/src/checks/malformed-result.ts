import { isJsonObject, type Json, type JsonObject, type Outcome } from "@toolshape/core";
import { officialJudge } from "../judging/official-schemas.js";
import { jsonOf } from "../judging/reply.js";
import { saysBadResult } from "../wording/sdk.js";
import type { Check, Raised } from "./check.js";

const TEXT_FIELDS_OF_BLOCK = new Map<Json | undefined, string[]>([
  ["text", ["text"]],
  ["image", ["data", "mimeType"]],
  ["audio", ["data", "mimeType"]],
  ["resource_link", ["uri", "name"]],
  ["resource", []],
]);

const FIRST_REVISION_WITH_ANY_STRUCTURED_CONTENT = "2026-07-28";

function blockProblem(block: Json): string | undefined {
  if (!isJsonObject(block)) return "a content block is not an object";
  const fields = TEXT_FIELDS_OF_BLOCK.get(block.type);
  if (!fields) return "a content block has no known type";
  const missing = fields.find((field) => typeof block[field] !== "string");
  if (missing) return `a block of type ${block.type} has no string in "${missing}"`;
  if (block.type !== "resource") return undefined;
  const { uri, text, blob } = isJsonObject(block.resource) ? block.resource : {};
  return typeof uri === "string" && typeof (text ?? blob) === "string"
    ? undefined
    : "a resource lacks its uri or its contents";
}

/** A handler may return anything, so it is held to the protocol only where it returns content blocks. */
function handlerProblem(result: Json): string | undefined {
  const content = isJsonObject(result) && Array.isArray(result.content) ? result.content : [];
  const areBlocks = content.every((block) => isJsonObject(block) && TEXT_FIELDS_OF_BLOCK.has(block.type));
  return areBlocks ? content.map(blockProblem).find((problem) => problem !== undefined) : undefined;
}

/** The commonest problems, in plain words. Fingerprints are made of these words. */
function resultProblem(result: Json, protocolVersion: string | undefined): string | undefined {
  if (protocolVersion === undefined) return handlerProblem(result);
  if (!isJsonObject(result)) return "the result is not an object";
  if (!Array.isArray(result.content)) return "the result has no content array";
  if (typeof (result.isError ?? false) !== "boolean") return "isError is not a boolean";
  if (
    protocolVersion < FIRST_REVISION_WITH_ANY_STRUCTURED_CONTENT &&
    !isJsonObject(result.structuredContent ?? {})
  ) {
    return "structuredContent is not an object";
  }
  return result.content.map(blockProblem).find((problem) => problem !== undefined);
}

function rawOf(outcome: Outcome, text: string): string {
  if (outcome.kind === "malformed") return outcome.raw;
  return outcome.kind === "returned" ? jsonOf(outcome.value) : text.replace(/\s+/g, " ");
}

export const malformedResult: Check = {
  name: "malformed-result",
  description: "A reply breaks the protocol",
  remedy: "Return { content: [...] } with well-formed blocks.",
  severity: "error",
  mayRestOnState: true,

  onCall({ outcome, reply }, { subject, protocolVersion: spoken, quote }) {
    if (subject.form === "framework") return undefined;
    const protocolVersion = subject.form === "plain" ? undefined : spoken;
    let problem = outcome.kind === "returned" ? resultProblem(outcome.value, protocolVersion) : undefined;
    if (outcome.kind === "malformed") problem = outcome.reason;
    if (reply.status === "rejected" && saysBadResult(reply.text))
      problem = "the server's SDK refused the tool's result";
    const faultOf = (cause: string | undefined, since?: number): Raised | undefined =>
      cause === undefined
        ? undefined
        : {
            message: `The reply breaks the protocol: ${cause}`,
            evidence: quote(rawOf(outcome, reply.text)),
            cause,
            sharedCause: cause,
            since,
          };
    if (problem !== undefined || outcome.kind !== "returned" || protocolVersion === undefined)
      return faultOf(problem);
    // `resultProblem` has found it to be of this shape.
    const result = outcome.value as JsonObject & { content: JsonObject[] };
    // The client holds older revisions to this, though the schema that it exports is of the newest.
    if (result.structuredContent === null && protocolVersion < FIRST_REVISION_WITH_ANY_STRUCTURED_CONTENT)
      return faultOf("structuredContent is null", 2);
    const judge = officialJudge();
    return judge instanceof Promise
      ? judge.then((loaded) => faultOf(loaded(result), 2))
      : faultOf(judge(result), 2);
  },
};
