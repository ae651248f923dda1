import { isJsonObject, isSecretKey, type Json, parsePointer, toPointer, valueAt } from "@toolshape/core";
import type { ErrorObject } from "ajv";
import { compileSchema } from "./compile-schema.js";
import type { Failure } from "./failure.js";
import { locate } from "./location.js";

const WORDINGS: Record<string, (error: ErrorObject) => string> = {
  stringContains: ({ data }) =>
    typeof data === "string" ? "does not contain the expected text" : "must be a string for stringContains",
  const: () => "is not the expected value",
  enum: () => "is none of the expected values",
  not: () => "matches what it must not",
  additionalProperties: () => "is not allowed",
  unevaluatedProperties: () => "is not allowed",
  "false schema": () => "is not allowed",
};

function describe(error: ErrorObject, value: Json, start: string): Failure {
  const extraKey: string | undefined = error.params.additionalProperty ?? error.params.unevaluatedProperty;
  const pointer = error.instancePath + (extraKey === undefined ? "" : toPointer([extraKey]));
  const path = locate(value, pointer, start);
  const rule = error.schema as Json;
  return {
    message: `${path} ${WORDINGS[error.keyword]?.(error) ?? error.message}`,
    path,
    expected: error.keyword === "false schema" ? false : { [error.keyword]: rule },
    actual: valueAt(value, pointer),
    secret: parsePointer(pointer).some(isSecretKey),
  };
}

/** JSON Schema would let plain text, such as an error message, pass a schema that only lists properties. */
function expectsObject(schema: Json): boolean {
  return isJsonObject(schema) && !("type" in schema) && ("properties" in schema || "required" in schema);
}

/** The first place where `value`, found at the path `start`, breaks `schema`. */
export function matchSchema(schema: Json, value: Json, start: string): Failure | undefined {
  if (expectsObject(schema) && !isJsonObject(value)) {
    return { message: `${start} must be object`, path: start, expected: { type: "object" }, actual: value };
  }
  try {
    const validate = compileSchema(schema);
    // The errors of an anyOf's branches come before its own.
    const error = validate(value) ? undefined : validate.errors?.at(-1);
    return error && describe(error, value, start);
  } catch (error) {
    return {
      message: `${start} could not be checked: ${(error as Error).message}`,
      path: start,
      actual: value,
    };
  }
}
