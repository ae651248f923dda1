import { compileSchema } from "@toolshape/generator";
import { describe, expect, test } from "vitest";
import { createBaseline, diffBaseline } from "../src/index.js";

const TEXT = { type: "string" };
const INTEGER = { type: "integer" };
const CLOSED = { additionalProperties: false };
const object = (properties, required = [], more = {}) => ({ type: "object", properties, required, ...more });
const one = (schema) => object({ a: schema }, ["a"]);
const optional = (schema) => object({ a: schema });
const nullable = (schema) => ({ anyOf: [schema, { type: "null" }] });
const branch = (kind, properties) =>
  object({ kind: { const: kind }, ...properties }, ["kind", ...Object.keys(properties)]);
const CIRCLE = branch("circle", { radius: INTEGER });
const SQUARE = branch("square", { side: INTEGER });
const referring = (item) => ({ ...one({ type: "array", items: { $ref: "#/$defs/item" } }), $defs: { item } });

function diffOf(before, after) {
  const report = (definitions) => ({ results: [], findings: [], notes: [], edition: 2, definitions });
  return diffBaseline(JSON.parse(JSON.stringify(createBaseline(report(before)))), report(after));
}
const toolDiff = (before, after) =>
  diffOf(
    [{ name: "t", inputSchema: object({}), ...before }],
    [{ name: "t", inputSchema: object({}), ...after }],
  );
const outline = ({ breaking }) => breaking.map(({ path, message }) => `${path}: ${message}`).sort();
const allows = (schema, value) => compileSchema(schema)(value).length === 0;

// biome-ignore format: one change to a line
const NARROWED = [
  ["a required property added", one(TEXT), object({ a: TEXT, b: TEXT }, ["a", "b"]), ["/b: The property is now required"]],
  ["an optional property made required", optional(TEXT), one(TEXT), ["/a: The property is now required"]],
  ["an enum narrowed", one({ enum: ["x", "y", "z"] }), one({ enum: ["y"] }), ['/a: It can no longer be "x" or "z"']],
  ["an enum in place of any text", one(TEXT), one({ ...TEXT, enum: ["y"] }), ['/a: Now it must be one of ["y"]']],
  ["a maximum lowered", optional({ ...INTEGER, maximum: 100 }), optional({ ...INTEGER, maximum: 50 }), ["/a: Now it must be <= 50"]],
  ["two bounds added", one(INTEGER), one({ ...INTEGER, minimum: 2, maximum: 5 }), ["/a: Now it must be <= 5", "/a: Now it must be >= 2"]],
  ["a length limited", one(TEXT), one({ ...TEXT, maxLength: 5000 }), ["/a: Now it must NOT have more than 5000 characters"]],
  ["a pattern added", one(TEXT), one({ ...TEXT, pattern: "^[a-z]+$" }), ['/a: Now it must match pattern "^[a-z]+$"']],
  ["a format added", one(TEXT), one({ ...TEXT, format: "date" }), ['/a: Now it must match format "date"']],
  ["a type changed", one({ ...TEXT, enum: ["1"] }), one({ ...INTEGER, enum: [1] }), ["/a: Now it must be integer"]],
  ["a number made whole", one({ type: "number" }), one(INTEGER), ["/a: Now it must be integer"]],
  ["null taken away", one(nullable(TEXT)), one(TEXT), ["/a: Now it must be string"]],
  ["a bound inside a nullable", optional(nullable(INTEGER)), optional(nullable({ ...INTEGER, maximum: 9 })), ["/a: Now it must be <= 9"]],
  ["a branch removed", one({ oneOf: [CIRCLE, SQUARE, TEXT] }), one({ oneOf: [CIRCLE, TEXT] }), [expect.stringMatching(/^\/a: It can no longer be \{"kind":"square"/)]],
  ["a property required in one branch", one({ anyOf: [CIRCLE, SQUARE] }), one({ anyOf: [CIRCLE, branch("square", { side: INTEGER, unit: TEXT })] }), ["/a/unit: The property is now required"]],
  ["a branch removed beside a new optional property", one({ anyOf: [CIRCLE, SQUARE, TEXT] }), one({ anyOf: [{ ...CIRCLE, properties: { ...CIRCLE.properties, unit: TEXT } }, TEXT] }), [expect.stringContaining('It can no longer be {"kind":"square"')]],
  ["a change behind a reference", referring(one(TEXT)), referring(one({ ...TEXT, minLength: 2 })), ["/a/0/a: Now it must NOT have fewer than 2 characters"]],
  ["items given a type", one({ type: "array" }), one({ type: "array", items: TEXT }), ["/a/0: Now it must be string"]],
  ["a map's values narrowed", one({ type: "object", additionalProperties: { type: "number" } }), one({ type: "object", additionalProperties: INTEGER }), [expect.stringMatching(/^\/a\/\w+: Now it must be integer/)]],
  ["an object closed", one(TEXT), { ...one(TEXT), ...CLOSED }, [": Unknown properties are no longer allowed"]],
  ["a property removed from a closed object", object({ a: TEXT, b: TEXT }, [], CLOSED), object({ a: TEXT }, [], CLOSED), ["/b: The property is no longer allowed"]],
  ["a rename beside a new limit", object({ a: TEXT, n: INTEGER }, ["a"]), object({ b: TEXT, n: { ...INTEGER, multipleOf: 7 } }, ["b"]), ["/b: The property is now required", "/n: Now it must be a multiple of 7"]],
  ["a new limit on a name that another object has too", object({ a: one(TEXT), b: optional(TEXT) }), object({ a: one(TEXT), b: optional({ ...TEXT, maxLength: 3 }) }), ["/b/a: Now it must NOT have more than 3 characters"]],
];

// biome-ignore format: one change to a line
const HARMLESS = [
  ["a new optional property", one(TEXT), object({ a: TEXT, b: { ...INTEGER, maximum: 3 } }, ["a"])],
  ["a new optional property in a closed object", object({}, [], CLOSED), object({ b: TEXT }, [], CLOSED)],
  ["a new optional object with a required part", one(TEXT), object({ a: TEXT, b: one(TEXT) }, ["a"])],
  ["a new optional property of an item", referring(one(TEXT)), referring(object({ a: TEXT, b: TEXT }, ["a"]))],
  ["a new optional property of a branch", one({ anyOf: [CIRCLE, SQUARE] }), one({ anyOf: [CIRCLE, { ...SQUARE, properties: { ...SQUARE.properties, unit: TEXT } }] })],
  ["a new optional nullable property", one(TEXT), object({ a: TEXT, b: nullable(TEXT) }, ["a"])],
  ["a schema moved behind a reference", one({ type: "array", items: TEXT }), referring(TEXT)],
  ["a default changed", optional({ ...INTEGER, default: 1 }), optional({ ...INTEGER, default: 2 })],
];

describe("an input schema", () => {
  test.each(NARROWED)("breaks a caller by %s", (_, before, after, expected) => {
    const diff = toolDiff({ inputSchema: before }, { inputSchema: after });
    expect(outline(diff)).toEqual(expected);
    expect(diff.hasRegressions).toBe(true);
    for (const { input, kind, toolName } of diff.breaking)
      expect([toolName, kind, allows(before, input), allows(after, input)]).toEqual([
        "t",
        "input",
        true,
        false,
      ]);
  });

  const isOneWay = ([name]) => !/type changed|rename/.test(name);
  const widened = NARROWED.filter(isOneWay).map(([name, before, after]) => [
    `the reverse of ${name}`,
    after,
    before,
  ]);

  test.each([...HARMLESS, ...widened])("breaks none by %s, which is listed", (_, before, after) => {
    const diff = toolDiff({ inputSchema: before }, { inputSchema: after });
    expect([outline(diff), diff.hasRegressions]).toEqual([[], false]);
    expect(new Set(diff.definitionChanges.map(({ kind }) => kind))).toEqual(new Set(["input"]));
  });

  test("is unchanged by the order of its keys and its lists", () => {
    const before = object({ a: { enum: [1, 2] }, b: TEXT }, ["a", "b"]);
    const after = object({ b: TEXT, a: { enum: [2, 1] } }, ["b", "a"]);
    expect(toolDiff({ inputSchema: before }, { inputSchema: after })).toMatchObject({
      breaking: [],
      definitionChanges: [],
    });
  });

  test("that is no schema is listed as changed", () => {
    expect(toolDiff({ inputSchema: one(TEXT) }, { inputSchema: "text" })).toMatchObject({
      breaking: [],
      definitionChanges: [{ kind: "input" }],
    });
  });
});

describe("an output schema", () => {
  // biome-ignore format: one change to a line
  test.each([
    ["a field renamed", one(TEXT), object({ b: TEXT }, ["b"]), ["/a: The property is gone"]],
    ["a field of a closed object renamed", object({ a: TEXT }, ["a"], CLOSED), object({ b: TEXT }, ["b"], CLOSED), ["/a: The property is gone"]],
    ["an optional field renamed", optional(TEXT), object({ b: TEXT }), ["/a: The property is gone"]],
    ["an optional field of a closed object renamed", object({ a: TEXT }, [], CLOSED), object({ b: TEXT }, [], CLOSED), ["/a: The property is gone"]],
    ["a field of an item renamed", referring(one(TEXT)), referring(object({ b: TEXT }, ["b"])), ["/a/0/a: The property is gone"]],
    ["a field made optional", one(TEXT), optional(TEXT), ["/a: The property may now be missing"]],
    ["a field made nullable", one(TEXT), one(nullable(TEXT)), ["/a: It can now be null"]],
    ["an enum widened", one({ enum: ["x"] }), one({ enum: ["x", "y"] }), ['/a: It can now be "y"']],
    ["a bound dropped", one({ ...INTEGER, minimum: 0 }), one(INTEGER), ["/a: It no longer holds that it must be >= 0"]],
    ["its removal", one(TEXT), undefined, [": The output schema is gone"]],
  ])("breaks a caller by %s", (_, before, after, expected) => {
    const diff = toolDiff({ outputSchema: before }, { outputSchema: after });
    expect(outline(diff)).toEqual(expected);
    for (const { output, kind } of diff.breaking)
      expect([kind, allows(before, output), allows(after ?? true, output)]).toEqual(["output", false, true]);
  });

  test.each([
    ["a further field", object({ a: TEXT }, ["a"], CLOSED), object({ a: TEXT, b: TEXT }, ["a", "b"], CLOSED)],
    [
      "a further field of a nullable object",
      one(nullable(object({ a: TEXT }, [], CLOSED))),
      one(nullable(object({ a: TEXT, b: TEXT }, ["b"], CLOSED))),
    ],
    ["an enum narrowed", one({ enum: ["x", "y"] }), one({ enum: ["x"] })],
    ["a field made required", optional(TEXT), one(TEXT)],
    ["its arrival", undefined, one(TEXT)],
  ])("breaks none by %s", (_, before, after) => {
    const diff = toolDiff({ outputSchema: before }, { outputSchema: after });
    expect([outline(diff), diff.definitionChanges[0].kind]).toEqual([[], "output"]);
  });
});

test("a removed tool breaks a caller, and a new one is listed", () => {
  const diff = diffOf(
    [{ name: "__proto__", inputSchema: one(TEXT) }],
    [{ name: "b", inputSchema: one(TEXT) }],
  );
  expect(diff).toMatchObject({
    breaking: [{ toolName: "__proto__", kind: "removed", input: { a: expect.any(String) } }],
    definitionChanges: [{ toolName: "b", kind: "added" }],
    hasRegressions: true,
  });
});

test("changed descriptions and annotations are listed, and are no regression", () => {
  const before = { description: "Old", annotations: { readOnlyHint: true }, inputSchema: one(TEXT) };
  const after = {
    description: "New",
    annotations: { readOnlyHint: false },
    inputSchema: one({ ...TEXT, description: "A" }),
  };
  expect(toolDiff(before, after)).toMatchObject({
    definitionChanges: [
      { kind: "description", message: 'description is now "New"' },
      { kind: "annotation", message: "annotations.readOnlyHint went from true to false" },
      { kind: "description", message: 'inputSchema.properties.a.description is now "A"' },
    ],
    hasRegressions: false,
  });
});

test("a handler's change names no tool", () => {
  const [change] = diffOf([{ inputSchema: optional(TEXT) }], [{ inputSchema: one(TEXT) }]).breaking;
  expect(change).toEqual({ kind: "input", path: "/a", message: "The property is now required", input: {} });
});
