import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";

const SCHEMA = { $ref: "#/definitions/schema" };
const SCHEMA_LIST = { type: "array", minItems: 1, items: SCHEMA };
const SCHEMA_MAP = { type: "object", additionalProperties: SCHEMA };
const TEXT = { type: "string" };
const TEXT_LIST = { type: "array", items: TEXT };
const FLAG = { type: "boolean" };
const NUMBER = { type: "number" };
const COUNT = { type: "integer", minimum: 0 };
const TYPE_NAME = { enum: ["array", "boolean", "integer", "null", "number", "object", "string"] };

// biome-ignore format: a table reads best in rows
const FORMATS = [
  "date", "date-time", "duration", "time", "email", "hostname", "ipv4", "ipv6", "uri", "uri-reference", "uri-template",
  "uuid", "regex", "json-pointer", "relative-json-pointer", "byte", "int32", "int64", "float", "double",
];

/** A schema that holds a value to `schema` if it meets `condition`, and to `otherwise` if not. */
export function when(condition: Json, schema: Json, otherwise?: Json): JsonObject {
  // biome-ignore lint/suspicious/noThenProperty: JSON Schema names the keyword
  return { if: condition, then: schema, ...(otherwise !== undefined && { else: otherwise }) };
}

const IS_LIST = { type: "array" };

/** The keywords that apply to values of one type alone, each with the schema of its own value. */
export const KEYWORDS_BY_TYPE: Record<string, JsonObject> = {
  string: {
    stringContains: {
      type: "string",
      minLength: 1,
      description: "A case-sensitive substring. Fails on other types.",
    },
    minLength: COUNT,
    maxLength: COUNT,
    pattern: TEXT,
  },
  number: {
    minimum: NUMBER,
    maximum: NUMBER,
    exclusiveMinimum: NUMBER,
    exclusiveMaximum: NUMBER,
    multipleOf: { type: "number", exclusiveMinimum: 0 },
  },
  array: {
    items: when(IS_LIST, SCHEMA_LIST, SCHEMA),
    prefixItems: SCHEMA_LIST,
    additionalItems: SCHEMA,
    unevaluatedItems: SCHEMA,
    contains: SCHEMA,
    minContains: COUNT,
    maxContains: COUNT,
    minItems: COUNT,
    maxItems: COUNT,
    uniqueItems: FLAG,
  },
  object: {
    properties: SCHEMA_MAP,
    required: TEXT_LIST,
    patternProperties: SCHEMA_MAP,
    additionalProperties: SCHEMA,
    unevaluatedProperties: SCHEMA,
    propertyNames: SCHEMA,
    minProperties: COUNT,
    maxProperties: COUNT,
    dependentRequired: { type: "object", additionalProperties: TEXT_LIST },
    dependentSchemas: SCHEMA_MAP,
    dependencies: { type: "object", additionalProperties: when(IS_LIST, TEXT_LIST, SCHEMA) },
  },
};

/** Every keyword that an assertion's schema may use: those of draft-07 and 2020-12, and `stringContains`. */
export const KEYWORDS: JsonObject = {
  type: when(IS_LIST, { type: "array", minItems: 1, items: TYPE_NAME }, TYPE_NAME),
  const: true,
  enum: { type: "array", minItems: 1 },
  format: { enum: FORMATS },
  nullable: FLAG,
  ...Object.assign({}, ...Object.values(KEYWORDS_BY_TYPE)),
  allOf: SCHEMA_LIST,
  anyOf: SCHEMA_LIST,
  oneOf: SCHEMA_LIST,
  not: SCHEMA,
  ...when(SCHEMA, SCHEMA, SCHEMA),
  $ref: TEXT,
  $defs: SCHEMA_MAP,
  definitions: SCHEMA_MAP,
  $schema: TEXT,
  $id: TEXT,
  $anchor: TEXT,
  $comment: TEXT,
  title: TEXT,
  description: TEXT,
  default: true,
  examples: IS_LIST,
  deprecated: FLAG,
  readOnly: FLAG,
  writeOnly: FLAG,
  contentEncoding: TEXT,
  contentMediaType: TEXT,
};

const keywordsHolding = (...shapes: Json[]): string[] =>
  Object.keys(KEYWORDS).filter((keyword) => shapes.includes(KEYWORDS[keyword] ?? null));

const HOLD_SCHEMAS = new Set([...keywordsHolding(SCHEMA, SCHEMA_LIST), "items"]);
const HOLD_NAMED_SCHEMAS = new Set([...keywordsHolding(SCHEMA_MAP), "dependencies"]);

/** A copy of `schema` with each direct subschema replaced by what `change` makes of it and of the keys that lead to it. */
export function mapSubschemas(
  schema: JsonObject,
  change: (subschema: JsonObject, keys: string[]) => Json,
): JsonObject {
  const visit = (value: Json, ...keys: string[]): Json => (isJsonObject(value) ? change(value, keys) : value);
  const map = (keyword: string, value: Json): Json => {
    if (HOLD_SCHEMAS.has(keyword)) {
      return Array.isArray(value)
        ? value.map((item, index) => visit(item, keyword, `${index}`))
        : visit(value, keyword);
    }
    if (!HOLD_NAMED_SCHEMAS.has(keyword) || !isJsonObject(value)) return value;
    return Object.fromEntries(
      Object.entries(value).map(([name, item]) => [name, visit(item, keyword, name)]),
    );
  };
  return Object.fromEntries(Object.entries(schema).map(([keyword, value]) => [keyword, map(keyword, value)]));
}
