import { isJsonObject, type Json } from "@toolshape/core";

const BAD_OUTPUT = /^(?:MCP error -?\d+: )*Output validation error/;
const BAD_RESULT = /^(?:MCP error -?\d+: )*Invalid tools\/call result/;
const BAD_INPUT =
  /^(?:MCP error -?\d+: )*(?:Input validation error|Invalid arguments for tool)|^.{0,200}\d+ validation errors? for (?:\S+Arguments|call\[)/;
const PYDANTIC_MODEL = /^.{0,200}?\d+ validation errors? for (\S+)/;

/** FastMCP parses text that looks like JSON, and then refuses what it has made of it. */
export const PARSED_BY_FASTMCP = /\[type=string_type/;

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
