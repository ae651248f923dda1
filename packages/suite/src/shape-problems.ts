import { closestName, isJsonObject, type Json, toPointer } from "@toolshape/core";
import type { ErrorObject, ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import { didYouMean, type Problem, quote } from "./problem.js";
import { SUITE_SCHEMA } from "./suite-schema.js";

function knownKeys({ parentSchema }: ErrorObject): string[] {
  return Object.keys(parentSchema?.properties ?? {});
}

function unknownKey(error: ErrorObject): string {
  const known = knownKeys(error);
  const suggestion = didYouMean(error.params.additionalProperty, known);
  if (known.includes("stringContains")) return `unknown schema keyword${suggestion}`;
  return `unknown key${suggestion || `; the keys here are ${known.join(", ")}`}`;
}

/** Whether an unknown key is already reported as a misspelling of the missing one. */
function isMisspelt(error: ErrorObject): boolean {
  if (error.parentSchema?.additionalProperties !== false || !isJsonObject(error.data)) return false;
  return Object.keys(error.data).some(
    (key) => closestName(key, knownKeys(error)) === error.params.missingProperty,
  );
}

function notAllowed({ params }: ErrorObject, value: Json): string {
  const allowed: string[] = params.allowedValues;
  return `${quote(value)} is unknown${didYouMean(value, allowed) || `; use one of ${allowed.join(", ")}`}`;
}

// Undefined drops an error that another one explains.
const WORDINGS: Record<string, (error: ErrorObject, value: Json) => string | undefined> = {
  if: () => undefined,
  additionalProperties: unknownKey,
  required: (error) => (isMisspelt(error) ? undefined : "is missing"),
  enum: notAllowed,
  const: ({ params }, value) => `must be ${params.allowedValue}, not ${quote(value)}`,
  type: ({ params }, value) => `must be of type ${[params.type].flat().join(" or ")}, not ${quote(value)}`,
  not: ({ parentSchema }, value) =>
    `${quote(value)} does not fit this operation: ${parentSchema?.description}`,
  minItems: () => "must not be empty",
  minLength: () => "must not be empty",
};

function toProblems(error: ErrorObject): Problem[] {
  const word = WORDINGS[error.keyword] ?? (() => error.message);
  const message = word(error, (error.data as Json | undefined) ?? null);
  const key: string | undefined = error.params.additionalProperty ?? error.params.missingProperty;
  const pointer = error.instancePath + (key === undefined ? "" : toPointer([key]));
  return message === undefined ? [] : [{ pointer, message }];
}

let validate: ValidateFunction | undefined;

/** Every way in which a value breaks the published schema of suite files. */
export function shapeProblems(value: Json): Problem[] {
  validate ??= new Ajv2020({
    allErrors: true,
    verbose: true,
    strict: false,
    strictNumbers: true,
    meta: false,
    validateSchema: false,
    code: { optimize: false },
  }).compile(SUITE_SCHEMA);
  return validate(value) ? [] : (validate.errors ?? []).flatMap(toProblems);
}
