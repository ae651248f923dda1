import type { Json } from "@toolshape/core";
import type { ErrorObject } from "ajv";
import { readSchema } from "./schema/read.js";
import { createValidator } from "./validation/validator.js";

/** One way in which a value breaks a schema. */
export interface Violation {
  /** JSON pointer to the value at fault; for a missing or unknown key, to its object. */
  path: string;
  keyword: string;
  /** Reads like `must be integer`. */
  message: string;
  /** The missing or unknown key. */
  property?: string;
}

export interface CompileOptions {
  /** Whether `format` is checked. Default: true. */
  formats?: boolean;
}

function violationOf({ instancePath, keyword, message = "is not allowed", params }: ErrorObject): Violation {
  const property: string | undefined =
    params.missingProperty ?? params.additionalProperty ?? params.unevaluatedProperty ?? params.propertyName;
  return { path: instancePath, keyword, message, ...(property === undefined ? {} : { property }) };
}

/**
 * The validator that labels cases, as a function that lists all that is wrong with a value.
 * Broken keywords are ignored. A value that cannot be judged in reasonable time gets no violation.
 */
export function compileSchema(schema: unknown, options: CompileOptions = {}): (value: Json) => Violation[] {
  const { root } = readSchema(schema);
  const validator = createValidator({ formats: options.formats, explains: true });
  return (value) => validator.errorsOf(root, value)?.map(violationOf) ?? [];
}
