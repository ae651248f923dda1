import { exactJson } from "@toolshape/core";
import { createBaseline, diffBaseline } from "@toolshape/diff";
import { expect, test } from "vitest";
import { planTarget, testTarget } from "../src/index.js";
import { contentOf, INTEGER, outline, TEXT, tool } from "./scripted.js";
import { EXIT, protocolServer, returned, SILENCE } from "./scripted-protocol.js";

const CASES = { phases: ["cases"], builtinPacks: false };
const PROPERTIES = { from: INTEGER, most: INTEGER, q: TEXT, data: { type: "object" } };
const tools = { get_a: tool(PROPERTIES, () => "a", { optional: ["from", "most", "data"] }) };

const onLiteral = (text, answer) => (call) =>
  call.kind === "tool" && call.literal?.text === text ? answer : undefined;
const refused = (text) => returned({ content: contentOf(text), isError: true });

test("each value goes where the schema allows its type, and an integer has the other numbers beside it", async () => {
  const [{ cases }] = await planTarget(protocolServer(undefined, { tools }), CASES);
  const texts = Object.fromEntries(
    cases
      .filter(({ literal }) => literal)
      .map(({ name, value, literal }) => [name, exactJson(value, literal)]),
  );
  expect(texts).toMatchObject({
    "raw-most-int64-max": expect.stringMatching(/^(?=.*"from":[1-9]).*"most":9223372036854775807\b/),
    "raw-from-past-int64": expect.stringContaining('"from":9223372036854775808'),
    "raw-from-past-double": expect.stringContaining('"from":1e400'),
    "raw-from-point-zero": expect.stringContaining('"from":1.0'),
    "raw-q-surrogate": expect.stringContaining('"q":"a\\ud800"'),
    "raw-surrogate-key": expect.stringContaining('"a\\ud800":1'),
    "raw-repeated-key": expect.stringMatching(/("\w+"):null,\1:/),
    "raw-data-deep": expect.stringMatching(/"data":(\{"a":){300}1/),
  });
  expect(Object.keys(texts).filter((name) => name.startsWith("raw-q-"))).toEqual(["raw-q-surrogate"]);
  for (const text of Object.values(texts)) expect(JSON.parse(text)).toHaveProperty("q");
});

test.each([
  ["1e400", refused("Input validation error: Expected number, received Infinity"), []],
  ["1.0", refused("invalid type: floating point"), ["warning rejected-valid"]],
  ["1e400", refused("Cannot read properties of undefined (reading 'x')"), ["warning internal-error"]],
  ['"a\\ud800"', refused("URI malformed"), ["warning internal-error"]],
  ['"a\\ud800"', refused("Cannot read properties of null (reading '0')"), ["error internal-error"]],
])("%s answered with %j gives %j", async (text, answer, expected) => {
  const { findings } = await testTarget(protocolServer(onLiteral(text, answer), { tools }), CASES);
  expect(findings.map(({ severity, check }) => `${severity} ${check}`)).toEqual(expected);
});

test("a value that gets no reply in any request is one warning, and goes to no tool", async () => {
  const server = protocolServer((call) => (call.literal?.text.includes("ud800") ? SILENCE : undefined), {
    tools,
  });
  const { findings, results } = await testTarget(server, CASES);
  expect(findings).toMatchObject([{ severity: "warning", protocolCase: "raw-values" }]);
  expect(server.sent.filter(({ literal }) => literal?.text.includes("ud800"))).toHaveLength(1);
  expect(results.map(({ name }) => name)).toContain("raw-data-deep");
});

test("a tool that destroys gets none outside the sandbox", async () => {
  const annotations = { destructiveHint: true };
  const server = protocolServer(undefined, {
    tools: { delete_a: tool({ name: TEXT }, () => "a", { annotations }) },
  });
  await testTarget(server, { ...CASES, allTools: true });
  const calls = server.sent.filter(({ kind }) => kind === "tool");
  expect([calls.length > 0, calls.filter(({ literal }) => literal)]).toEqual([true, []]);
});

test("against a baseline of the first edition, what only a raw case finds is no regression", async () => {
  const crashesAbove = (limit) => (call) => (call.input?.n > limit ? EXIT : undefined);
  const diffAt = async (limit) => {
    const older = await testTarget(
      { ...protocolServer(crashesAbove(limit)), takesAnyMessage: undefined },
      CASES,
    );
    const report = await testTarget(protocolServer(crashesAbove(limit)), CASES);
    expect(outline(report.findings)).toEqual(["crash get_a /n"]);
    return diffBaseline(createBaseline({ ...older, edition: undefined }), report);
  };
  expect(await diffAt(2 ** 40)).toMatchObject({ hasRegressions: false, newlyDetected: [] });
  expect(await diffAt(2 ** 60)).toMatchObject({ hasRegressions: false, newlyDetected: [{ check: "crash" }] });
});
