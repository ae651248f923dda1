import { valueAt } from "@toolshape/core";
import { expect, it } from "vitest";
import { generateCases } from "../src/index.js";
import { byName, object, search } from "./schemas.js";

const text = { type: "string" };
const casesWith = (schema, payload) =>
  generateCases(schema, {
    builtinPacks: false,
    packs: [{ name: "mine", payloads: [{ name: "probe", tag: "custom", ...payload }] }],
  }).filter(({ tag }) => tag);

const schema = object({
  id: { type: "string", format: "uuid" },
  count: { type: "integer" },
  either: { type: ["integer", "string"] },
  note: { anyOf: [text, { type: "null" }] },
  filePaths: { type: "array", items: text },
  labels: { type: "object", additionalProperties: text },
  target: { oneOf: [object({ kind: { const: 1 }, path: text }), object({ kind: { const: 2 }, url: text })] },
  anything: {},
});

it("puts a text payload in every string at any depth", () => {
  const cases = casesWith(schema, { value: "PROBE" });
  expect(cases.map(({ name }) => name).sort()).toEqual(
    ["anything", "either", "filePaths.0", "id", "labels.@value", "note", "target:1.path", "target:2.url"].map(
      (label) => `injection-${label}-probe`,
    ),
  );
  for (const one of cases) {
    expect(valueAt(one.value, one.path)).toBe("PROBE");
    expect(one).toMatchObject({
      category: "invalid",
      tag: "custom",
      payload: "probe",
      schemaValid: one.path !== "/id",
    });
  }
});

it("filters by the nearest property name, whatever its case", () => {
  const cases = casesWith(schema, { value: "PROBE", properties: ["*PATH*", "labels"] });
  expect(cases.map(({ path }) => path).sort()).toEqual(["/filePaths/0", "/labels/example", "/target/path"]);
});

it("adds an object payload's keys to each object, and sends it where any type is allowed", () => {
  const cases = casesWith(schema, { value: JSON.parse('{"__proto__":{"polluted":1}}') });
  expect(cases.map(({ path }) => path).sort()).toEqual(["", "/anything", "/labels", "/target"]);
  for (const { value, path } of cases)
    expect(JSON.stringify(valueAt(value, path))).toContain('"__proto__":{"polluted":1}');
  expect(cases[0].value).toHaveProperty("count", 1);
  expect({}.polluted).toBeUndefined();
});

it("sends oversized values that stay within what SDKs take", () => {
  const cases = byName(generateCases(schema));
  expect(cases["oversized-string-note"].value.note).toHaveLength(100_000);
  expect(cases["oversized-array-filePaths"]).toMatchObject({
    tag: "oversized",
    value: { filePaths: { length: 1000 } },
  });
});

it("refuses a pack whose payload has the name of a built-in one", () => {
  const packs = [{ name: "mine", payloads: [{ name: "sql", tag: "custom", value: "x" }] }];
  expect(() => generateCases(search, { packs })).toThrow(expect.objectContaining({ code: "bad-pack" }));
});
