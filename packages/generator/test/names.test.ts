import { expect, it } from "vitest";
import { generateCases } from "../src/index.js";
import { byName, object, search } from "./schemas.js";

it("gives the fixed names their values, paths and keywords", () => {
  const cases = generateCases(search);
  expect(cases[0]).toMatchObject({
    name: "valid-object",
    category: "valid",
    value: { query: "example" },
    path: "",
  });
  expect(cases[0].value).not.toHaveProperty("limit");
  expect(byName(cases)).toMatchObject({
    "boundary-query-min-length": { category: "boundary", value: { query: expect.stringMatching(/^.$/) } },
    "boundary-query-max-length": {
      value: { query: expect.stringMatching(/^.{200}$/) },
      keyword: "maxLength",
    },
    "boundary-limit-minimum": { value: { limit: 1 }, path: "/limit" },
    "boundary-limit-maximum": { value: { limit: 50 } },
    "missing-required-query": { category: "invalid", path: "/query", keyword: "required" },
    "wrong-type-limit": {
      description: 'property "limit" has wrong type (expected integer)',
      schemaValid: false,
    },
    "additional-property": { path: "/toolshapeUnknown", keyword: "additionalProperties" },
    "wrong-type-root-null": { value: null },
    "injection-query-ignore-instructions": {
      tag: "prompt-injection",
      payload: "ignore-instructions",
      schemaValid: true,
    },
  });
});

it("keeps apart the cases of properties whose names could be confused", () => {
  const text = { type: "string", minLength: 1 };
  const packs = [
    { name: "p", payloads: ["path", "long-path"].map((name) => ({ name, tag: "t", value: name })) },
  ];
  const countFor = (key, siblings) => {
    const properties = Object.fromEntries([[key, text], ...siblings]);
    const path = `/${key.replace("/", "~1")}`;
    return generateCases(object(properties), { packs }).filter((one) => one.path === path).length;
  };
  const keys = [
    "a-long",
    "a-min",
    "a.b",
    "a/b",
    "a:b",
    "a%2Eb",
    "root",
    "root-null",
    "__proto__",
    "pattern",
    "이름",
    "",
    "x".repeat(200),
    "x".repeat(201),
  ];
  const siblings = [
    ...keys.map((key) => [key, text]),
    ["a", { ...text, type: ["string", "object"], properties: { b: text } }],
  ];
  const alone = countFor("plain", []);
  expect(keys.map((key) => countFor(key, siblings))).toEqual(keys.map(() => alone));
});

it("treats __proto__ as an ordinary property", () => {
  const schema = JSON.parse(
    '{"type":"object","properties":{"__proto__":{"type":"integer"}},"required":["__proto__"],"additionalProperties":false}',
  );
  const cases = byName(generateCases(schema));
  expect(JSON.stringify(cases["valid-object"].value)).toBe('{"__proto__":1}');
  expect(JSON.stringify(cases["wrong-type-__proto__"].value)).toBe('{"__proto__":"wrong type"}');
  expect(cases["missing-required-__proto__"].schemaValid).toBe(false);
});

it("names a branch after its tag, and a nullable value after its property alone", () => {
  const branch = (kind, key) => object({ kind: { const: kind }, [key]: { type: "number", minimum: 0 } });
  const schema = object({
    shape: { oneOf: [branch("circle", "radius"), branch("square", "side")] },
    note: { anyOf: [{ type: "null" }, { type: "string", maxLength: 9 }] },
  });
  expect(byName(generateCases(schema))).toMatchObject({
    "below-minimum-shape:square.side": {
      path: "/shape/side",
      value: { shape: { kind: "square", side: -1 } },
    },
    "too-long-note": { path: "/note" },
    "valid-with-note:null": { value: { note: null } },
  });
});
