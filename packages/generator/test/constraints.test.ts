import { expect, it } from "vitest";
import { generateCases, generateCasesWithNotes } from "../src/index.js";
import { byName, object } from "./schemas.js";
import { stockValidator } from "./stock-ajv.js";

const text = { type: "string" };
const integer = { type: "integer" };
const number = { type: "number" };
const list = { type: "array", items: integer };

// A schema with one keyword's value left open, that value, and values that it might drift to.
const DRIFTS = [
  [(minLength) => ({ ...text, minLength, pattern: "^[A-Z]+-\\d+$" }), 6, [5, 7]],
  [(maxLength) => ({ ...text, maxLength, pattern: "^(?:[a-z]{2},)*[a-z]{1,3}$" }), 20, [19, 21]],
  [(maxLength) => ({ ...text, maxLength, format: "email" }), 128, [127, 129]],
  [(pattern) => ({ ...text, pattern, minLength: 12 }), "^(?=.*[A-Z])(?=.*\\d)\\w+$", [undefined]],
  [(pattern) => ({ ...text, pattern }), "^[가-힣]\\p{Lu}$", [undefined]],
  ...["date", "time", "date-time", "duration", "email", "uri", "uuid", "hostname", "ipv4", "ipv6"].map(
    (name) => [(format) => ({ ...text, format }), name, [undefined]],
  ),
  [
    (format) => ({ ...text, format, pattern: "^\\w+@([a-z\\d][a-z\\d-]*\\.)+[a-z]{2,}$" }),
    "email",
    [undefined],
  ],
  [(minimum) => ({ ...number, minimum }), 0, [-1, -0.5, 0.5]],
  [(exclusiveMaximum) => ({ ...number, exclusiveMaximum }), 1, [0.9, 1.1]],
  [(maximum) => ({ ...integer, maximum, multipleOf: 5 }), 20, [19, 25]],
  [(multipleOf) => ({ ...number, multipleOf, minimum: 3 }), 0.25, [undefined]],
  [(type) => ({ type }), "integer", ["number", undefined]],
  [(type) => ({ type }), ["string", "boolean"], ["string", "boolean", undefined]],
  [(members) => ({ enum: members }), ["a", "b", 3], [["b", 3], ["a", 3], ["a", "b"], undefined]],
  [(minItems) => ({ ...list, minItems, uniqueItems: true }), 3, [2, 4]],
  [(maxItems) => ({ type: "array", items: object({ id: text }), maxItems, uniqueItems: true }), 30, [29, 31]],
  [(uniqueItems) => ({ ...list, uniqueItems }), true, [false]],
  [(items) => ({ type: "array", prefixItems: [text, integer], items }), false, [true]],
  [(second) => ({ type: "array", prefixItems: [text, second] }), integer, [number]],
  [(contains) => ({ ...list, contains }), { minimum: 5 }, [{ minimum: 4 }, { minimum: 6 }, undefined]],
  [(maxContains) => ({ ...list, contains: { const: 7 }, maxContains }), 2, [1, 3]],
  [
    (unevaluatedItems) => ({ type: "array", allOf: [{ prefixItems: [text] }], unevaluatedItems }),
    false,
    [true],
  ],
  [(maxProperties) => ({ type: "object", maxProperties }), 3, [2, 4]],
  [(minProperties) => ({ type: "object", minProperties, additionalProperties: integer }), 2, [1, 3]],
  [(additionalProperties) => ({ type: "object", additionalProperties }), integer, [number, false]],
  [(value) => ({ type: "object", patternProperties: { "^x-": value } }), integer, [number]],
  [(maxLength) => ({ type: "object", propertyNames: { maxLength } }), 4, [3, 5]],
  [
    (dependentRequired) => ({ type: "object", properties: { a: text, b: text }, dependentRequired }),
    { a: ["b"] },
    [{}],
  ],
  [
    (maximum) => ({ type: "object", dependentSchemas: { a: object({ b: { ...integer, maximum } }) } }),
    5,
    [4, 6],
  ],
  [(unevaluatedProperties) => ({ allOf: [object({ a: text })], unevaluatedProperties }), false, [true]],
  [(not) => ({ ...text, not }), { enum: ["example", "admin"] }, [undefined]],
  [
    (keyword) => ({ type: "object", [keyword]: [{ required: ["a"] }, { required: ["b"] }] }),
    "oneOf",
    ["anyOf"],
  ],
  [(maximum) => ({ anyOf: [text, { type: "array", items: { ...integer, maximum } }] }), 5, [4, 6]],
  ...["then", "else"].map((keyword) => [
    (maximum) =>
      object(
        { kind: { enum: ["a", "b"] } },
        {
          if: { properties: { kind: { const: "a" } } },
          [keyword]: object({ size: { ...integer, maximum } }),
        },
      ),
    5,
    [4, 6],
  ]),
];

const DEPTHS = {
  "at the top": (schema) => object({ value: schema }),
  "in an optional array's nullable items": (schema) => ({
    type: "object",
    properties: { rows: { type: "array", items: { anyOf: [object({ value: schema }), { type: "null" }] } } },
  }),
};

it.each(Object.entries(DEPTHS))("exposes a drift in each constraint %s", (_, wrap) => {
  const unexposed = DRIFTS.flatMap(([make, value, drifts]) => {
    const cases = generateCases(wrap(make(value)), { builtinPacks: false });
    const allows = stockValidator(wrap(make(value)));
    expect(cases.filter((one) => allows(one.value) !== one.schemaValid)).toEqual([]);
    return drifts.map(make).filter((drifted) => {
      const allowsNow = stockValidator(wrap(drifted));
      return cases.every((one) => allowsNow(one.value) === one.schemaValid);
    });
  });
  expect(unexposed).toEqual([]);
});

it("reads the spellings of earlier drafts", () => {
  const { cases, notes } = generateCasesWithNotes({
    $schema: "http://json-schema.org/draft-04/schema#",
    definitions: { size: { id: "#size", type: "integer", minimum: 0, exclusiveMinimum: true } },
    type: "object",
    properties: {
      size: { $ref: "#size" },
      pair: { type: "array", items: [text, integer], additionalItems: false },
      unit: { ...text, nullable: true },
    },
    dependencies: { size: ["unit"] },
  });
  expect(notes).toEqual([]);
  expect(byName(cases)).toMatchObject({
    "at-exclusive-min-size": { value: { size: 0, unit: "example" } },
    "additional-item-pair": { value: { pair: ["example", 1, 1] } },
    "missing-dependent-unit+size": { path: "/unit" },
    "valid-with-unit+null": { value: { unit: null } },
  });
});

it("follows a recursive schema below its first level, and leaves it by the shortest way", () => {
  const rule = { anyOf: [object({ not: { $ref: "#/$defs/rule" } }), object({ field: text })] };
  const cases = generateCases({ $defs: { rule }, ...object({ where: { $ref: "#/$defs/rule" } }) });
  expect(cases[0].value).toEqual({ where: { field: "example" } });
  expect(cases.some(({ path, keyword }) => path === "/where/not/field" && keyword === "type")).toBe(true);
});

it("tests a root that is not an object", () => {
  const cases = byName(generateCases({ ...text, maxLength: 3 }));
  expect(cases).toMatchObject({
    "valid-string": {},
    "too-long-root": {},
    "injection-root-sql": { schemaValid: false },
  });
});
