import { canonicalJson, isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { asJson, show } from "../json.js";
import { patternOf } from "../regex/pattern.js";
import { JSON_TYPES, type JsonType, NUMBER_BOUNDS, type Rules, SIZE_BOUNDS } from "./node.js";

export type Complain = (keyword: string, message: string) => void;

const isNames = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((name) => typeof name === "string");
const isType = (value: unknown): boolean => JSON_TYPES.includes(value as JsonType);

type Expectation = [expected: string, accepts: (value: Json) => boolean];
const NUMBER: Expectation = ["a number", Number.isFinite];
const COUNT: Expectation = [
  "a whole number from 0",
  (value) => Number.isInteger(value) && Number(value) >= 0,
];

const EXPECTATIONS = new Map<string, Expectation>([
  [
    "type",
    [
      "the name of a JSON type, or a list of them",
      (value) => (Array.isArray(value) ? value.length > 0 && value.every(isType) : isType(value)),
    ],
  ],
  ["enum", ["a list of at least one value", (value) => Array.isArray(value) && value.length > 0]],
  ["const", ["a JSON value", () => true]],
  ["multipleOf", ["a number above 0", (value) => Number.isFinite(value) && Number(value) > 0]],
  ["pattern", ["a regular expression", (value) => typeof value === "string" && !!patternOf(value)]],
  ["format", ["a name", (value) => typeof value === "string"]],
  ["uniqueItems", ["true or false", (value) => typeof value === "boolean"]],
  ["required", ["a list of property names", isNames]],
  [
    "dependentRequired",
    ["lists of property names", (value) => isJsonObject(value) && Object.values(value).every(isNames)],
  ],
  ...NUMBER_BOUNDS.map((keyword) => [keyword, NUMBER] as const),
  ...SIZE_BOUNDS.map((keyword) => [keyword, COUNT] as const),
]);

export function ignored(keyword: string, expected: string, value: unknown): string {
  return `"${keyword}" should be ${expected}, not ${show(value)}, so it was ignored.`;
}

/** Reads the keywords of `raw` that hold no schema, and leaves out those that are broken. */
export function readRules(raw: JsonObject, complain: Complain): Rules {
  const kept: JsonObject = {};
  for (const keyword of Object.keys(raw)) {
    const expectation = EXPECTATIONS.get(keyword);
    if (!expectation || raw[keyword] === undefined) continue;
    const value = asJson(raw[keyword]);
    if (value === undefined)
      complain(keyword, ignored(keyword, `JSON of at most ${CEILINGS.statedDepth} levels`, raw[keyword]));
    else if (expectation[1](value)) kept[keyword] = value;
    else complain(keyword, ignored(keyword, expectation[0], value));
  }
  if (kept.type) kept.type = [...new Set([kept.type, raw.nullable === true ? "null" : []].flat())];
  const rules = kept as Rules;
  if (rules.required) rules.required = [...new Set(rules.required)];
  if (rules.enum) {
    const members = new Map(rules.enum.map((member) => [canonicalJson(member), member]));
    if (members.size < rules.enum.length)
      complain("enum", '"enum" lists a value twice, which some validators refuse.');
    rules.enum = [...members.values()];
  }
  if (rules.pattern !== undefined && patternOf(rules.pattern)?.repaired) {
    complain(
      "pattern",
      `The pattern ${show(rules.pattern)} is not a Unicode-mode JavaScript expression, which some validators refuse. It was tested in its nearest reading.`,
    );
  }
  return rules;
}
