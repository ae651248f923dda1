import type { Json } from "@toolshape/core";

export const JSON_TYPES = ["string", "integer", "number", "boolean", "object", "array", "null"] as const;
export type JsonType = (typeof JSON_TYPES)[number];

export const SINGLE_SCHEMAS = [
  "items",
  "contains",
  "unevaluatedItems",
  "additionalProperties",
  "propertyNames",
  "unevaluatedProperties",
  "not",
  "if",
  "then",
  "else",
] as const;
export const SCHEMA_LISTS = ["prefixItems", "allOf", "anyOf", "oneOf"] as const;
export const SCHEMA_MAPS = ["properties", "patternProperties", "dependentSchemas"] as const;

const SCHEMA_KEYWORDS = new Set<string>([...SINGLE_SCHEMAS, ...SCHEMA_LISTS, ...SCHEMA_MAPS]);

export const NUMBER_BOUNDS = ["minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum"] as const;
export const SIZE_BOUNDS = [
  "minLength",
  "maxLength",
  "minItems",
  "maxItems",
  "minProperties",
  "maxProperties",
  "minContains",
  "maxContains",
] as const;
export type Bound = (typeof NUMBER_BOUNDS)[number] | (typeof SIZE_BOUNDS)[number];

/** The keywords that hold no schema. */
export interface Rules extends Partial<Record<Bound, number>> {
  /** Empty for the schema `false`. */
  type?: JsonType[];
  enum?: Json[];
  const?: Json;
  multipleOf?: number;
  pattern?: string;
  format?: string;
  uniqueItems?: boolean;
  required?: string[];
  dependentRequired?: Record<string, string[]>;
}

/** A schema in 2020-12 spelling, less its broken keywords. What a `$ref` names is a member of `allOf`. */
export interface Node
  extends Partial<Record<(typeof SINGLE_SCHEMAS)[number], Node>>,
    Partial<Record<(typeof SCHEMA_LISTS)[number], Node[]>>,
    Partial<Record<(typeof SCHEMA_MAPS)[number], Map<string, Node>>> {
  rules: Rules;
  /** JSON pointer into the user's schema. Absent on nodes that the generator makes. */
  schemaPath?: string;
  /** JSON pointer to the first part of the input that the node applies to. */
  path?: string;
  /** Reached in more than one way, and so perhaps recursive. */
  shared?: true;
  /** Validators differ on what it allows, so no case is about it. */
  disputed?: true;
  default?: Json;
  examples?: Json[];
}

export const NOTHING: Node = { rules: { type: [] } };

export function allowsNothing(node: Node | undefined): boolean {
  return node?.rules.type?.length === 0;
}

function subschemasOf(node: Node): Node[] {
  return [
    ...SINGLE_SCHEMAS.flatMap((keyword) => node[keyword] ?? []),
    ...SCHEMA_LISTS.flatMap((keyword) => node[keyword] ?? []),
    ...SCHEMA_MAPS.flatMap((keyword) => [...(node[keyword]?.values() ?? [])]),
  ];
}

/** Whether `target` lies anywhere below `start`. */
export function reaches(start: Node, target: Node): boolean {
  const seen = new Set([start]);
  for (const node of seen) if (holdsSchemas(node)) for (const child of subschemasOf(node)) seen.add(child);
  return seen.has(target);
}

export function allowsAnything(node: Node): boolean {
  return !holdsSchemas(node) && Object.keys(node.rules).length === 0;
}

export function holdsSchemas(node: Node): boolean {
  for (const keyword in node) if (SCHEMA_KEYWORDS.has(keyword) && node[keyword as keyof Node]) return true;
  return false;
}

/** The narrowest type of a value: 1 is an `integer`, 1.5 a `number`. */
export function typeOf(value: Json): JsonType {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) ? "integer" : (typeof value as JsonType);
}

export function hasType(value: Json, type: JsonType): boolean {
  return type === "number" ? typeof value === "number" : typeOf(value) === type;
}

/** Whether a union may offer text as just another way to write a value of this type. */
export function isSpeltAsText(type: string | undefined): boolean {
  return type === "boolean" || type === "number" || type === "integer";
}
