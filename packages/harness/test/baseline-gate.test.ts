import { createBaseline, diffBaseline } from "@toolshape/diff";
import { describe, expect, test } from "vitest";
import { lintTarget, testTarget } from "../src/index.js";
import { crash, INTEGER, outline, refusal, SECRET, scriptedServer, TEXT, tool, WRITES } from "./scripted.js";

const QUICK = { builtinPacks: false };
const NULLABLE = { type: ["string", "null"] };
const ok = () => "ok";
const reportOf = (tools, options) => testTarget(scriptedServer(tools), { ...QUICK, ...options });
const saved = (report, previous) => JSON.parse(JSON.stringify(createBaseline(report, previous)));
const diffOf = async (before, after, options) =>
  diffBaseline(saved(await reportOf(before)), await reportOf(after, options));

/** A tool that dereferences these of its properties, though they may be null. */
const reading = (faulty, more = {}) => ({
  get_a: tool({ a: NULLABLE, b: NULLABLE, ...more }, (input) => faulty.map((name) => input[name].length), {
    optional: Object.keys(more),
  }),
});

describe.concurrent("a baseline", () => {
  test("keeps the definitions of tools that are never called, and masks their secrets", async () => {
    const tools = (maximum) => ({
      get_a: tool({}, ok),
      delete_b: tool({ n: { ...INTEGER, maximum }, password: TEXT }, ok, {
        annotations: WRITES,
        description: SECRET,
      }),
    });
    const baseline = saved(await reportOf(tools(9)));
    expect(baseline.definitions.delete_b).toMatchObject({
      description: "[masked]",
      inputSchema: { properties: { password: TEXT } },
    });
    for (const report of [await reportOf(tools(5)), await lintTarget(scriptedServer(tools(5)))])
      expect(diffBaseline(baseline, report)).toMatchObject({
        breaking: [{ toolName: "delete_b", path: "/n", input: { n: 6 } }],
        removed: [],
        hasRegressions: true,
      });
  });

  test("fails for tools that now always fail, and calls none of their faults mended", async () => {
    const down = tool({ a: NULLABLE, b: NULLABLE }, () => refusal("The database is away"));
    const up = tool({ a: NULLABLE, b: NULLABLE }, ok);
    const diff = await diffOf(
      { ...reading(["a"]), get_b: up, get_c: up },
      { get_a: down, get_b: down, get_c: up },
    );
    expect(diff).toMatchObject({ hasRegressions: true, mended: [] });
    expect(diff.stoppedAccepting).toMatchObject([
      { toolName: "get_a", name: "get_a/valid-object", detail: "The database is away" },
      { toolName: "get_b" },
    ]);
  });

  test("passes a tool that refuses only an awkward input now", async () => {
    const picky = tool({ a: TEXT }, ({ a }) => (a === "" ? refusal("Give a text") : "ok"));
    const diff = await diffOf({ get_a: tool({ a: TEXT }, ok) }, { get_a: picky });
    expect([diff.newlyRejected.length, diff.stoppedAccepting, diff.hasRegressions]).toEqual([1, [], false]);
  });

  test("fails for a known fault at a further property", async () => {
    const diff = await diffOf(reading(["a"]), reading(["a", "b"]));
    expect([outline(diff.newFindings), diff.hasRegressions]).toEqual([["internal-error get_a /b"], true]);
  });

  test.each([
    ["the same server", reading(["a"]), reading(["a"])],
    ["a sound new property", reading(["a"]), reading(["a"], { c: TEXT })],
    ["a fault that is left at fewer properties", reading(["a", "b"]), reading(["b"])],
    ["a new property of a tool that fails whatever it gets", reading(["z"]), reading(["z"], { c: TEXT })],
  ])("passes %s", async (_, before, after) => {
    const beside = { get_b: tool({}, ok) };
    expect(await diffOf({ ...before, ...beside }, { ...after, ...beside })).toMatchObject({
      hasRegressions: false,
      mended: [],
    });
  });

  test("lists a mended finding, unless the run has not looked for it", async () => {
    expect(outline((await diffOf(reading(["a"]), reading([]))).mended)).toEqual(["internal-error get_a /a"]);
    expect(
      (await diffOf(reading(["a"]), reading([]), { scope: { cases: ["valid-object"] } })).mended,
    ).toEqual([]);
  });
});

describe.concurrent("a baseline of the first edition", () => {
  /** As that edition wrote it: with no finding and no case that it lacked. */
  function firstEdition(report) {
    const findings = report.findings.filter(({ since }) => since === undefined);
    return saved({ ...report, findings, edition: undefined, definitions: undefined });
  }

  const withNewerFault = {
    get_a: tool({ q: TEXT }, ok),
    get_b: tool({ q: TEXT }, () => refusal("No tool get_b")),
  };

  test("shows what a newer check finds, and passes", async () => {
    const report = await reportOf(withNewerFault);
    const diff = diffBaseline(firstEdition(report), report);
    expect([outline(diff.newlyDetected), diff.hasRegressions, diff.isOlder]).toEqual([
      ["broken-tool get_b"],
      false,
      true,
    ]);
  });

  test("stays older until a whole run updates it", async () => {
    const report = await reportOf(withNewerFault);
    const narrowed = await reportOf(withNewerFault, { scope: { tools: ["get_a"] } });
    const partly = saved(narrowed, firstEdition(report));
    expect(diffBaseline(partly, report)).toMatchObject({ isOlder: true, hasRegressions: false });
    expect(saved(report, partly)).toEqual(saved(report));
  });

  test("passes the faults of a tool that it never got into", async () => {
    const shut = { get_a: tool({ q: TEXT }, () => refusal("No such thing")), get_b: tool({}, ok) };
    const entered = { ...shut, get_a: tool({ q: TEXT }, ({ q }) => (q === "" ? crash() : "ok")) };
    expect(diffBaseline(firstEdition(await reportOf(shut)), await reportOf(entered))).toMatchObject({
      newlyDetected: [{ check: "crash" }],
      hasRegressions: false,
    });
  });

  test.each([
    ["a new crash", { get_a: tool({ a: NULLABLE, b: NULLABLE }, ({ a }) => (a === "" ? crash() : "ok")) }],
    ["a new internal error", reading(["a"])],
    [
      "a faulty new property",
      { get_a: tool({ a: NULLABLE, b: NULLABLE, c: NULLABLE }, ({ c }) => c.length) },
    ],
    ["a faulty new tool", { ...reading([]), get_b: reading(["a"]).get_a }],
  ])("still fails for %s", async (_, after) => {
    const diff = diffBaseline(firstEdition(await reportOf(reading([]))), await reportOf(after));
    expect([diff.newFindings.length, diff.newlyDetected, diff.hasRegressions]).toEqual([1, [], true]);
  });

  test("still fails for a case that a wider schema has added", async () => {
    const taking = (q) => ({ get_a: tool({ q }, (input) => (input.q === "" ? crash() : "ok")) });
    const before = firstEdition(await reportOf(taking({ ...TEXT, minLength: 1 })));
    expect(diffBaseline(before, await reportOf(taking(TEXT)))).toMatchObject({
      newFindings: [{ check: "crash" }],
      hasRegressions: true,
    });
  });
});
