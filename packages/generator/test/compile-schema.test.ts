import { expect, it } from "vitest";
import { compileSchema } from "../src/index.js";
import { object, search } from "./schemas.js";

it("lists every violation, with the missing or unknown key", () => {
  const check = compileSchema(search);
  expect(check({ query: "a" })).toEqual([]);
  expect(check({ limit: 0, extra: 1 })).toEqual([
    { path: "", keyword: "required", message: "must have required property 'query'", property: "query" },
    {
      path: "",
      keyword: "additionalProperties",
      message: "must NOT have additional properties",
      property: "extra",
    },
    { path: "/limit", keyword: "minimum", message: "must be >= 1" },
  ]);
});

it("gives exact paths through recursive and very wide schemas", () => {
  const wide = Object.fromEntries(Array.from({ length: 300 }, (_, at) => [`a/${at}`, { enum: [at] }]));
  const check = compileSchema({ type: "object", properties: { ...wide, kids: { items: { $ref: "#" } } } });
  expect(check({ kids: [{}, { kids: [{ "a/7": 8, "a/8": 8 }, 5] }] })).toEqual([
    { path: "/kids/1/kids/0/a~17", keyword: "enum", message: "must be one of [7]" },
    { path: "/kids/1/kids/1", keyword: "type", message: "must be object" },
  ]);
});

it("checks formats unless told not to", () => {
  const schema = object({ day: { format: "date" } });
  expect(compileSchema(schema)({ day: "soon" })).toMatchObject([{ path: "/day", keyword: "format" }]);
  expect(compileSchema(schema, { formats: false })({ day: "soon" })).toEqual([]);
});

it.each([
  [{ multipleOf: 0.01 }, 0.07, true],
  [{ multipleOf: 0.01 }, 0.075, false],
  [{ multipleOf: 2 }, 1e22, true],
  [{ items: { type: "string" }, uniqueItems: true }, ["__proto__", "__proto__"], false],
  [{ enum: [{ valueOf: 1 }] }, { valueOf: 1 }, true],
  [{ required: ["toString"] }, {}, false],
  [
    {
      $defs: { a: { properties: { a: true } } },
      allOf: [{ $ref: "#/$defs/a" }, { $ref: "#/$defs/a" }],
      unevaluatedProperties: false,
    },
    { a: 1 },
    true,
  ],
])("judges %j on %j as the specification does", (schema, value, valid) => {
  expect(compileSchema(schema)(value).length === 0).toBe(valid);
});
