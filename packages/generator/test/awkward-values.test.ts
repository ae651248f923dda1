import { expect, it } from "vitest";
import { generateCases } from "../src/index.js";
import { byName, object } from "./schemas.js";

const thinking = {
  type: "object",
  properties: {
    thought: { type: "string" },
    isRevision: { type: "boolean", default: false },
    branchFromThought: { type: "integer", minimum: 0, default: 0 },
    branchId: { type: "string" },
    tags: { type: "array", items: { type: "string" } },
    options: { type: "object", properties: { mode: { type: "string" } }, additionalProperties: false },
  },
  required: ["thought"],
};
const cases = byName(generateCases(thinking));

it("tries an awkward value alone, and with the other optional properties switched on", () => {
  expect(cases["boundary-branchId-constructor"].value).toEqual({
    thought: "example",
    branchId: "constructor",
  });
  expect(cases["boundary-branchId-constructor+all"]).toMatchObject({
    category: "boundary",
    value: { branchId: "constructor", branchFromThought: 1, isRevision: true, tags: ["example"] },
  });
  expect(cases["boundary-options.mode-empty+all"].value).toMatchObject({
    isRevision: true,
    options: { mode: "" },
  });
});

it("tries numbers that no bound forbids, and empty containers", () => {
  const values = generateCases(object({ n: { type: "number" } })).filter(
    ({ category }) => category === "boundary",
  );
  expect(values.map(({ value }) => value.n)).toEqual(
    expect.arrayContaining([0, -1, Number.MAX_SAFE_INTEGER]),
  );
  expect(cases["boundary-tags-no-items"].value.tags).toEqual([]);
});

it("sets only those optional properties that go together", () => {
  const schema = { ...thinking, not: { required: ["branchId", "tags"] } };
  const { value } = byName(generateCases(schema))["boundary-root-all-properties"];
  expect(Object.keys(value)).toEqual(["thought", "isRevision", "branchFromThought", "branchId", "options"]);
});

it("keeps what models mis-send apart from types that are plainly wrong", () => {
  expect(cases).toMatchObject({
    "wrong-type-isRevision": { value: { isRevision: "wrong type" } },
    "false-as-string-isRevision": { value: { isRevision: "false" } },
    "true-as-string-isRevision": { value: { isRevision: "true" } },
    "number-as-string-branchFromThought": { value: { branchFromThought: "0" } },
    "boolean-for-number-branchFromThought": { value: { branchFromThought: true } },
    "array-as-string-tags": { value: { tags: '["example"]' } },
    "object-as-string-options": { value: { options: "{}" } },
    "null-for-optional-branchId": { value: { branchId: null } },
    "additional-property-options": { path: "/options/toolshapeUnknown" },
  });
});

it("puts an emoji across every place where text could be cut, also under a maxLength", () => {
  const texts = generateCases(object({ title: { type: "string", maxLength: 20 } }), { builtinPacks: false })
    .filter(({ category }) => category === "boundary")
    .map(({ value }) => value.title ?? "");
  for (let cut = 1; cut < 30; cut++)
    expect(
      texts.some((text) => !text.slice(0, cut).isWellFormed()),
      `${cut}`,
    ).toBe(true);
});
