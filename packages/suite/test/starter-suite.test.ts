import { expect, it } from "vitest";
import { parseSuite, starterSuite } from "../src/index.js";

const invalid = (name, value, path, more) => ({
  name,
  value,
  path,
  category: "invalid",
  description: name,
  ...more,
});
const cases = [
  { name: "valid-object", category: "valid", value: { q: "a" }, path: "" },
  { name: "valid-full", category: "valid", value: { q: "a", n: 1 }, path: "" },
  invalid("wrong-type-root-null", null, ""),
  invalid("wrong-type-n-text", { q: "a", n: "5" }, "/n"),
  invalid("wrong-type-n-flag", { q: "a", n: true }, "/n"),
  invalid("wrong-type-n-null", { q: "a", n: null }, "/n"),
  invalid("wrong-type-n-payload", { q: "a", n: "x" }, "/n", { tag: "misc-injection" }),
  invalid("wrong-type-n", { q: "a", n: "not a number" }, "/n"),
  invalid("additional-property", { q: "a", x: 1 }, "/x"),
  invalid("missing-required-o-k", { q: "a", o: {} }, "/o/k"),
  invalid("missing-required-q", {}, "/q"),
];

it("writes a short suite of cases that any validating server passes", () => {
  const suite = starterSuite("My notes", [
    { name: "find", cases },
    { name: "erase", cases: [] },
    { name: "find", cases },
  ]);
  expect(parseSuite(suite, "starter")).toMatchObject({
    id: "my-notes",
    cases: [
      { assertions: [{ tool: "find" }, { tool: "erase" }] },
      { id: "find/valid-object", operation: { input: { q: "a" } }, assertions: [{ expected: false }] },
      { id: "find/missing-required-q", assertions: [{ type: "rejected" }] },
      { id: "find/wrong-type-n", assertions: [{ type: "rejected" }] },
    ],
  });
});

it("needs a tool, but no name", () => {
  expect(() => starterSuite("a", [])).toThrow(expect.objectContaining({ code: "nothing-tested" }));
  expect(parseSuite(starterSuite("", [{ name: "a", cases: [] }]), "starter").name).toBe("suite");
});
