import { expect, test } from "vitest";
import { testTarget } from "../src/index.js";
import { hang, outline, refusal, scriptedServer, TEXT, tool } from "./scripted.js";

const errorsOf = async (get_a, options = {}) =>
  outline(
    (await testTarget(scriptedServer({ get_a }), options)).findings.filter(
      ({ severity }) => severity === "error",
    ),
  );

const rendered = (text) => text.replace(/\{\{(\d+)\*(\d+)\}\}/, (_, a, b) => `${a * b}`);
const asItIs = (text) => text;

const converter = (fromUrl) =>
  tool(
    { path: TEXT, url: TEXT, title: TEXT },
    (input) => {
      if ("path" in input === "url" in input) return refusal("Give one source");
      return "url" in input ? fromUrl(input) : "converted";
    },
    { optional: ["path", "url", "title"] },
  );
const WITH_PATH = { tools: { get_a: { examples: [{ path: "a.txt" }] } } };

test.each([
  ["url", rendered, ["template-injection get_a /url"]],
  ["title", rendered, ["template-injection get_a /title"]],
  ["url", asItIs, []],
])("a probe reaches %s with the source that the example does not use", async (key, use, expected) => {
  expect(
    await errorsOf(
      converter((input) => use(input[key] ?? "")),
      WITH_PATH,
    ),
  ).toEqual(expected);
});

/** Stands in for a backtracking engine, which would block the test. */
const backtracks = (pattern, text) => /\+\)\+/.test(pattern) && /^a{30,60}!$/.test(text);
const replacer = (isBounded, mode, isOn) =>
  tool(
    { text: TEXT, find: TEXT, note: TEXT, ...mode },
    (input) => (!isBounded && isOn(input) && backtracks(input.find, input.text) ? hang() : "done"),
    { optional: Object.keys(mode) },
  );

test.each([
  ["always", {}, () => true],
  ["behind a switch", { useRegex: { type: "boolean" } }, ({ useRegex }) => useRegex],
  [
    "in one mode",
    { mode: { enum: ["plain", "word", "line", "case", "regex"] } },
    ({ mode }) => mode === "regex",
  ],
])("a pattern meets a text that triggers it, where patterns are on %s", async (_, mode, isOn) => {
  expect(await errorsOf(replacer(false, mode, isOn))).toEqual(["hang get_a /find"]);
  expect(await errorsOf(replacer(true, mode, isOn))).toEqual([]);
});

test.each([
  [hang(), ["hang get_a /sum"]],
  [refusal("The exponent is too large"), []],
])("a calculator gets a tower of powers", async (ending, expected) => {
  expect(
    await errorsOf(tool({ sum: TEXT }, ({ sum }) => (/\d\*\*\d\*\*\d/.test(sum) ? ending : "1"))),
  ).toEqual(expected);
});
