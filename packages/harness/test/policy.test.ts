import { expect, test } from "vitest";
import { acceptanceOf, mayAccept } from "../src/judging/policy.js";
import { handlerSubject } from "../src/judging/subject.js";

const inputSchema = {
  type: "object",
  properties: {
    name: { type: "string" },
    count: { anyOf: [{ type: "integer", maximum: 9 }, { type: "null" }] },
    on: { type: "boolean" },
    mail: { type: "string", format: "email" },
    tags: { type: "array", items: { type: "string" } },
    inner: { type: "object", additionalProperties: false },
  },
  required: ["name"],
  additionalProperties: false,
};
const subject = handlerSubject({ schema: inputSchema });

test.each([
  [{ extra: 1 }, "unknown-key"],
  [{ inner: { extra: 1 } }, "unknown-key"],
  [{ mail: "nope" }, "broken-format"],
  [{ on: null }, "null-for-optional"],
  [{ count: "5" }, "coercible-scalar"],
  [{ count: true }, "coercible-scalar"],
  [{ on: "false" }, "coercible-scalar"],
  [{ tags: '["a"]' }, "json-as-string"],
  [{ extra: 1, on: "true" }, "unknown-key"],
  [{ name: null }, undefined],
  [{ name: 5 }, undefined],
  [{ count: "five" }, undefined],
  [{ count: "10" }, undefined],
  [{ count: [1] }, undefined],
  [{ tags: [null] }, "zero-value"],
  [{ extra: 1, count: 10 }, undefined],
])("accepting %j is the slip %s, which only the lenient policy allows", (change, kind) => {
  const value = { name: "a", ...change };
  const acceptance = acceptanceOf(
    { category: "invalid", schemaValid: false, path: "", value },
    value,
    subject,
  );
  expect(acceptance.slip?.kind).toBe(kind);
  expect([mayAccept(acceptance, "lenient"), mayAccept(acceptance, "strict")]).toEqual([
    kind !== undefined,
    false,
  ]);
});
