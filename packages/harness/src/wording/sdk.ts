import { isJsonObject, type Json } from "@toolshape/core";

const BAD_OUTPUT =
  /^(?:MCP error -?\d+: )*(?:Output validation error|validating tool output:|marshaling output:|output schema validation failed|Tool \(\S+\) output validation failed|Response missing structured content)/;
const BAD_RESULT = /^(?:MCP error -?\d+: )*Invalid tools\/call result/;
const BAD_INPUT =
  /^(?:MCP error -?\d+: )*(?:Input validation error|Invalid arguments for tool|(?:invalid params: )?validating "arguments":|input schema validation failed|Tool \(\S+\) input validation failed|failed to deserialize parameters:)|^.{0,200}\d+ validation errors? for (?:\S+Arguments|call\[)/;
const VAGUE_FAILURE =
  /^(?:MCP error -?\d+: |Error: )*(?:(?:an? )?(?:internal(?: server)?|unexpected) error(?: occurred)?|something went wrong)\.?$/i;

export const PYDANTIC_MODEL = /^.{0,200}?\d+ validation errors? for (\S+)/;
export const PYDANTIC_ISSUE = /\[type=(\w+),\s+input_value=(.{0,200}?),\s+input_type=/gs;

/** What pydantic says when it is given the list, object or null that a text spelled. */
export const PARSED_BY_PYTHON = /input_type=(?:list|dict|NoneType)\]/;

/** What Python's SDK and FastMCP put before an exception's message. */
export const FAILURE_PREFIX = /^Error (?:executing|calling) tool \S+?(?:: |\s*$)/;

/** All that Python's SDK 2, FastMCP with `mask_error_details` and C#'s SDK say of an exception. */
export const HIDDEN_EXCEPTION =
  /^(?:Error (?:executing|calling) tool [^\s:]+|An error occurred invoking '[^']+'\.)$/;

/** Whether a reply stands for an exception, and keeps its message back. */
export function hidesFailure(text: string): boolean {
  return HIDDEN_EXCEPTION.test(text) || VAGUE_FAILURE.test(text);
}

/** Whether an SDK has refused to deliver a result that breaks the tool's `outputSchema`. */
export function saysBadOutput(text: string, outputSchema: Json | undefined): boolean {
  if (BAD_OUTPUT.test(text)) return true;
  // Python names only the model that failed, and the output schema's title is that model's name.
  const model = PYDANTIC_MODEL.exec(text)?.[1];
  return model !== undefined && isJsonObject(outputSchema) && model === outputSchema.title;
}

/** Whether an SDK has refused to deliver something that is no tool result. */
export function saysBadResult(text: string): boolean {
  return BAD_RESULT.test(text);
}

/** Whether an SDK has refused the input before the tool saw it. */
export function saysBadInput(text: string): boolean {
  return BAD_INPUT.test(text);
}
