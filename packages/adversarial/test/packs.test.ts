import { expect, test } from "vitest";
import { builtinPacks, definePack, payloadsOf } from "../src/index.js";

const payload = { name: "a", tag: "custom", value: "x" };

test("the built-in packs are ordinary packs, one to a class, and each payload has a one-line description", () => {
  const payloads = payloadsOf(builtinPacks);
  expect([...new Set(payloads.map(({ tag }) => tag))]).toEqual([
    "prompt-injection",
    "path-traversal",
    "misc-injection",
  ]);
  for (const { description } of payloads) expect(description).toMatch(/^.{10,100}$/);
});

test("a good pack comes back as it is", () => {
  const pack = {
    packVersion: 1,
    name: "ours",
    payloads: [{ ...payload, properties: ["*path"], mustReject: true, proof: "y" }],
  };
  expect(definePack(pack)).toBe(pack);
});

test.each([
  [null, "expected an object"],
  [{ name: "p", payloads: [] }, "payloads: expected a list"],
  [{ name: "p", packVersion: 2, payloads: [payload] }, "packVersion: expected 1"],
  [{ name: "p", payloads: [{ name: "a", value: "x" }] }, "payloads[0].tag: missing"],
  [{ name: "p", payloads: [{ ...payload, value: 5 }] }, "payloads[0].value: expected text or an object"],
  [
    { name: "p", payloads: [{ ...payload, mustreject: true }] },
    'payloads[0].mustreject: unknown key; did you mean "mustReject"?',
  ],
  [{ name: "p", payloads: [payload, payload] }, 'payloads[1].name: "a" is also the name of payloads[0]'],
  [{ name: "p", payloads: [{ ...payload, proof: "x" }] }, "an echo would pass for a proof"],
])("a bad pack is refused with its file and the place: %j", (pack, problem) => {
  expect(() => definePack(pack, "pack.yaml")).toThrow("pack.yaml");
  expect(() => definePack(pack, "pack.yaml")).toThrow(problem);
});

test("a clash between packs names both places", () => {
  const ours = { name: "ours", payloads: [{ ...payload, name: "sql" }] };
  expect(() => payloadsOf([...builtinPacks, ours], new Map([[ours, "pack.yaml"]]))).toThrow(
    /"sql".*misc-injection.*payloads\[0\] of pack\.yaml/,
  );
});
