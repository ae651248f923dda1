import { type Assertion, closestName, isJsonObject, type Json, valueAt } from "@toolshape/core";
import type { Failure } from "./failure.js";
import { matchSchema } from "./match-schema.js";

function toolExists(tool: string, result: Json): Failure | undefined {
  const tools = valueAt(result, "/tools");
  const names = (Array.isArray(tools) ? tools : [])
    .map((entry) => valueAt(entry, "/name"))
    .filter((name) => typeof name === "string");
  if (names.includes(tool)) return undefined;
  const closest = closestName(tool, names);
  const suggestion = closest === undefined ? "" : `; did you mean ${JSON.stringify(closest)}?`;
  const message = `The server lists no tool ${JSON.stringify(tool)}${suggestion}`;
  return { message, path: "tools", expected: tool, actual: names };
}

/** The text of a result's only content block. */
function soleText(result: Json): string | undefined {
  const content = valueAt(result, "/content");
  const block = Array.isArray(content) && content.length === 1 ? content[0] : undefined;
  return isJsonObject(block) && block.type === "text" && typeof block.text === "string"
    ? block.text
    : undefined;
}

function isError(expected: boolean, result: Json): Failure | undefined {
  const actual = valueAt(result, "/isError") ?? false;
  if (actual === expected) return undefined;
  const text = soleText(result);
  const message = expected ? "The call succeeded, and should have failed" : "The call failed";
  return {
    message:
      typeof actual === "boolean" ? `${message}${text ? `: ${text}` : ""}` : "isError must be a boolean",
    path: "isError",
    expected,
    actual,
  };
}

function parseBody(text: string): Json {
  try {
    return /^\s*[[{]/.test(text) ? JSON.parse(text) : text;
  } catch {
    return text;
  }
}

function bodyMatches(schema: Json, result: Json): Failure | undefined {
  const text = soleText(result);
  if (text !== undefined) return matchSchema(schema, parseBody(text), "content[0].text");
  return {
    message: "The result has no body: its content must be exactly one text block",
    path: "content",
    expected: "one text block",
    actual: valueAt(result, "/content"),
  };
}

function structuredContentMatches(schema: Json, result: Json): Failure | undefined {
  const path = "structuredContent";
  const value = valueAt(result, `/${path}`);
  if (value !== undefined) return matchSchema(schema, value, path);
  return { message: "The result has no structuredContent", path, expected: schema };
}

/** Why a rejection does not count as one, if it hides a runtime fault. */
export function accidentalRejection(runtimeFault: string | undefined): Failure | undefined {
  if (runtimeFault === undefined) return undefined;
  return {
    message: "The tool broke on this input instead of rejecting it",
    expected: "a deliberate rejection",
    actual: runtimeFault,
  };
}

/** Why a result fails an assertion, or undefined if it holds. */
export function checkResult(assertion: Assertion, result: Json, runtimeFault?: string): Failure | undefined {
  switch (assertion.type) {
    case "toolExists":
      return toolExists(assertion.tool, result);
    case "isError":
      return isError(assertion.expected, result);
    case "rejected":
      return isError(true, result) ?? accidentalRejection(runtimeFault);
    case "bodyMatchesSchema":
      return bodyMatches(assertion.schema, result);
    case "structuredContentMatchesSchema":
      return structuredContentMatches(assertion.schema, result);
    case "mended":
      return { message: "Only a finding can be mended, and this case is a call" };
  }
}
