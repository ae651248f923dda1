import { expect, it } from "vitest";
import { compileSchema, generateCases, generateCasesWithNotes } from "../src/index.js";
import { object } from "./schemas.js";

const text = { type: "string" };

it.each([
  [["name"], undefined, "is not a schema"],
  [{ type: "str" }, "type", "should be"],
  [{ ...text, enum: [] }, "enum", "at least one"],
  [{ enum: ["a", "a"] }, "enum", "twice"],
  [{ $ref: "#/$defs/gone" }, "$ref", "names nothing"],
  [{ $ref: "https://schemas.invalid/a.json" }, "$ref", "never fetched"],
  [{ type: "array", items: [text] }, "items", "earlier draft"],
  [{ type: "number", minimum: 0, exclusiveMinimum: true }, "exclusiveMinimum", "earlier draft"],
  [{ ...text, pattern: "^[\\w\\_]+$" }, "pattern", "nearest reading"],
  [{ ...text, pattern: "^(?P<year>\\d{4})\\Z" }, "pattern", "nearest reading"],
  [{ ...text, pattern: "(" }, "pattern", "ignored"],
  [{ ...text, required: true }, "required", "ignored"],
  [{ ...text, maxLength: "9" }, "maxLength", "ignored"],
  [{ anyOf: [] }, "anyOf", "ignored"],
  [{ enum: ["a"], default: "b" }, "default", "breaks its own schema"],
  [{ ...text, default: null }, "default", "breaks its own schema"],
  [{ allOf: [{ $ref: "#/properties/bad" }] }, undefined, "without end"],
])("notes %j and tests the rest", (bad, keyword, message) => {
  const schema = object({ bad, good: { type: "integer", maximum: 3 } });
  const { cases, notes } = generateCasesWithNotes(schema);
  expect(notes).toEqual([
    {
      path: "/bad",
      schemaPath: expect.stringContaining("/properties/bad"),
      keyword,
      message: expect.stringContaining(message),
    },
  ]);
  expect(cases.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["valid-object", "above-maximum-good", "missing-required-bad"]),
  );
  expect(compileSchema(schema)(cases[0].value)).toEqual([]);
});

it("says nothing of what is harmless", () => {
  const properties = {
    a: { ...text, format: "markdown", title: "A", "x-order": 1, default: null },
    b: { anyOf: [{ not: {} }, { type: "number" }] },
    c: { ...text, format: "uri", minLength: 1 },
    d: { anyOf: [object({ a: text }, { additionalProperties: false }), { type: "object" }] },
  };
  expect(
    generateCasesWithNotes({ type: "object", properties, $defs: { unused: { type: "what" } } }).notes,
  ).toEqual([]);
});

it("does not call a keyword untested that a later branch tests", () => {
  const schema = {
    type: "object",
    dependentRequired: { a: ["b"] },
    dependentSchemas: { a: { required: ["c"] } },
  };
  const { cases, notes } = generateCasesWithNotes(schema);
  expect(cases.map(({ name }) => name)).toContain("missing-dependent-b+a");
  expect(notes).toEqual([]);
});

it("notes once a bad default that several branches repeat", () => {
  const branch = (kind) => object({ kind: { const: kind }, align: { enum: ["right"], default: "left" } });
  const { notes } = generateCasesWithNotes({ oneOf: [branch("title"), branch("image")] });
  expect(notes).toMatchObject([{ path: "/align", keyword: "default" }]);
});

it("points to an overlap where a branch of oneOf can never be taken", () => {
  const { notes } = generateCasesWithNotes(
    object({ a: { oneOf: [{ type: "integer" }, { type: "number" }] } }),
  );
  expect(notes).toMatchObject([
    { schemaPath: "/properties/a/oneOf/0", message: expect.stringContaining("also fit another") },
  ]);
});

it.each([null, undefined, "object", 3, []])("refuses the root %j", (schema) => {
  expect(() => generateCases(schema)).toThrow(expect.objectContaining({ code: "bad-schema" }));
});

it("takes boolean schemas", () => {
  expect(generateCases(true)[0]).toMatchObject({ category: "valid", value: {} });
  expect(new Set(generateCases(false).map(({ category }) => category))).toEqual(new Set(["invalid"]));
});
