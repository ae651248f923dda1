import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import type { ValidateFunction } from "ajv";
import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import { mapSubschemas } from "./keywords.js";

/** In Unicode mode where the pattern allows it: that mode refuses common escapes such as `\-`. */
export function toRegExp(pattern: string): RegExp {
  try {
    return new RegExp(pattern, "u");
  } catch {
    return new RegExp(pattern);
  }
}

function searchesText(schema: Json | undefined): boolean {
  if (!isJsonObject(schema) || "type" in schema) return false;
  return "stringContains" in schema || [schema.allOf, schema.anyOf, schema.oneOf].flat().some(searchesText);
}

function alsoRequiring(schema: JsonObject, more: JsonObject): JsonObject {
  return { ...schema, allOf: [more, schema.allOf ?? []].flat() };
}

// Each closes a way in which Ajv would refuse a sound schema, or pass a value unchecked.
const REWRITES: ((schema: JsonObject) => JsonObject)[] = [
  function draft07Tuple(schema) {
    const { items, additionalItems = true, ...rest } = schema;
    return Array.isArray(items) ? { ...rest, prefixItems: items, items: additionalItems } : schema;
  },
  function negatedSearchNeedsText(schema) {
    return searchesText(schema.not) ? alsoRequiring(schema, { type: "string" }) : schema;
  },
  function protoProperty(schema) {
    const { properties, patternProperties } = schema;
    const rule = isJsonObject(properties) && Object.getOwnPropertyDescriptor(properties, "__proto__");
    if (!rule) return schema;
    return {
      ...schema,
      patternProperties: { ...(patternProperties as JsonObject), "^__proto__$": rule.value },
    };
  },
];

function rewrite(schema: JsonObject): JsonObject {
  return REWRITES.reduce((current, next) => next(current), mapSubschemas(schema, rewrite));
}

/** The validator of an assertion's schema. Throws if the schema cannot be compiled. */
export function compileSchema(schema: Json): ValidateFunction {
  // An instance to each schema, so that two of them may use the same `$id`.
  const ajv = new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    logger: false,
    verbose: true,
    ownProperties: true,
    multipleOfPrecision: 9,
    code: { regExp: Object.assign((pattern: string) => toRegExp(pattern), { code: "toRegExp" }) },
  });
  formats.default(ajv, { keywords: false });
  ajv.addKeyword({
    keyword: "stringContains",
    errors: false,
    validate: (part: string, value: unknown) => typeof value === "string" && value.includes(part),
  });
  return ajv.compile(isJsonObject(schema) ? rewrite(schema) : schema === true);
}
