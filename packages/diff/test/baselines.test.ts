import { describe, expect, it } from "vitest";
import { createBaseline, diffBaseline, parseBaseline } from "../src/index.js";

const result = (name, classification, more) => ({ name, classification, category: "invalid", ...more });
const of = (toolName, name, classification = "safe-reject") => result(name, classification, { toolName });
const finding = (check, cases, more) => ({
  check,
  cases,
  severity: "error",
  fingerprint: check,
  path: "",
  message: "m",
  ...more,
});
const report = (results, more) => ({ results, findings: [], notes: [], ...more });
const minimal = (cases) => ({ tool: "toolshape", kind: "baseline", cases });
const saved = (baseline) => parseBaseline(JSON.parse(JSON.stringify(baseline)), "b.json");
const names = (list) => list.map(({ name }) => name);

it("a known crash that needs earlier calls is no regression when another case meets it", () => {
  const run = (crashing, more) =>
    report(
      ["a", "b"].map((name) => result(name, name === crashing ? "crash" : "success")),
      { findings: [finding("crash", [crashing], more)] },
    );
  const regresses = (more) => diffBaseline(createBaseline(run("a", more)), run("b", more)).hasRegressions;
  expect([regresses({ needsEarlierCalls: true }), regresses({})]).toEqual([false, true]);
});

describe("the file", () => {
  it("has sorted keys, and is the same whatever the order of the run", () => {
    const results = [result("b", "crash"), result("__proto__", "success"), result("a", "crash")];
    const findings = [finding("crash", ["b", "a"]), finding("stack-trace", ["a"], { severity: "warning" })];
    const text = JSON.stringify(createBaseline(report(results, { findings })));
    expect(text).toBe(
      '{"baselineVersion":1,"cases":{"__proto__":"success","a":"crash","b":"crash"},' +
        '"findings":{"crash":{"cases":["a","b"],"check":"crash","message":"m","path":""}},' +
        '"kind":"baseline","tool":"toolshape"}',
    );
    expect(JSON.stringify(createBaseline(report(results.toReversed(), { findings })))).toBe(text);
    expect(diffBaseline(saved(JSON.parse(text)), report(results, { findings }))).toMatchObject({
      unchanged: 3,
      hasRegressions: false,
    });
  });

  it.each([
    [null, "not an object"],
    [{ cases: {} }, '"kind"'],
    [minimal([]), '"cases" must be an object'],
    [minimal({ a: "fine" }), '"fine"'],
    [{ tool: "toolshape", reportVersion: 1, results: [] }, "is a report"],
    [{ ...minimal(null), baselineVersion: 2 }, "version 2"],
    [{ ...minimal({}), baselineVersion: "1" }, "baselineVersion"],
    [{ ...minimal({}), findings: [] }, '"findings"'],
    [{ ...minimal({}), findings: { f: { check: "crash" } } }, 'finding "f"'],
    [{ ...minimal({}), tools: [1] }, '"tools"'],
  ])("refuses %j", (value, cause) => {
    expect(() => parseBaseline(value, "b.json")).toThrow(
      expect.objectContaining({ code: "bad-baseline", message: expect.stringContaining(cause) }),
    );
  });
});

describe("changes", () => {
  it.each([
    ["safe-reject", "crash", "invalid", "newlyUnsafe", true],
    ["hang", "safe-reject", "valid", "newlySafe", false],
    ["success", "safe-reject", "boundary", "newlyRejected", false],
    ["success", "safe-reject", "invalid", "changed", false],
    ["crash", "hang", "valid", "changed", false],
  ])("puts %s -> %s of a %s case in %s", (from, to, category, list, hasRegressions) => {
    expect(diffBaseline(minimal({ a: from }), report([result("a", to, { category })]))).toMatchObject({
      [list]: [{ name: "a", from, to }],
      unchanged: 0,
      hasRegressions,
    });
  });

  it("takes an added case for a regression only if it is unsafe", () => {
    const diff = (classification) =>
      diffBaseline(minimal({ old: "crash" }), report([result("constructor", classification)]));
    expect(diff("success")).toMatchObject({
      added: [{ name: "constructor" }],
      removed: [{ name: "old", classification: "crash" }],
      hasRegressions: false,
    });
    expect(diff("hang").hasRegressions).toBe(true);
  });

  it("takes a new error finding for a regression, though no classification moved", () => {
    const results = [result("a", "safe-reject")];
    const now = report(results, { findings: [finding("internal-error", ["a"])] });
    expect(diffBaseline(createBaseline(report(results)), now)).toMatchObject({
      newFindings: [{ check: "internal-error" }],
      hasRegressions: true,
    });
  });

  it("excuses cases that only ignored findings have", () => {
    const results = [result("a", "hang"), result("added", "hang")];
    const ignored = [{ finding: finding("hang", ["a", "added"]), reason: "slow" }];
    const before = minimal({ a: "success" });
    expect(diffBaseline(before, report(results, { ignored }))).toMatchObject({
      changed: [{ name: "a" }],
      hasRegressions: false,
    });
    const findings = [finding("secret-leak", ["a"])];
    expect(names(diffBaseline(before, report(results, { ignored, findings })).newlyUnsafe)).toEqual(["a"]);
  });
});

describe("a baseline with no findings", () => {
  const before = minimal({ a: "crash", b: "success" });
  const crashing = [result("a", "crash"), result("b", "success")];

  it.each([
    [finding("crash", ["a"]), 0],
    [finding("crash", ["a", "b"]), 1],
    [finding("crash", []), 1],
    [finding("secret-leak", ["a"]), 1],
  ])("judges finding %# by its cases", (one, count) => {
    expect(diffBaseline(before, report(crashing, { findings: [one] })).newFindings).toHaveLength(count);
  });

  it("still does after a narrowed update, until the cases have run", () => {
    const updated = saved(createBaseline(report([crashing[1]], { scope: { cases: ["b"] } }), before));
    const whole = report(crashing, { findings: [finding("crash", ["a"])] });
    expect(diffBaseline(updated, whole).hasRegressions).toBe(false);
    expect(createBaseline(whole, updated)).toEqual(createBaseline(whole));
  });
});

describe("random cases", () => {
  const fixed = result("a", "success");
  const fuzz = { count: 1, seed: 1 };
  const fuzzed = report([fixed, result("random-1", "crash", { random: true })], {
    fuzz,
    findings: [finding("crash", ["random-1"])],
  });
  const held = saved(createBaseline(fuzzed));

  it("are not stored or added, though their findings are", () => {
    expect(held.cases).toEqual({ a: "success" });
    expect(diffBaseline(minimal({ a: "success" }), fuzzed)).toMatchObject({
      added: [],
      hasRegressions: true,
    });
    expect(diffBaseline(held, fuzzed).hasRegressions).toBe(false);
  });

  it("lose a finding only to a run that fuzzed", () => {
    expect(createBaseline(report([fixed]), held)).toEqual(held);
    expect(createBaseline(report([fixed], { fuzz }), held).findings).toEqual({});
  });
});

describe("a narrowed run", () => {
  const tools = [{ name: "fs" }, { name: "fs/read" }];
  const all = [of("fs", "x"), of("fs", "y/z"), of("fs/read", "x", "crash"), of("fs/read", "y")];
  const findings = [finding("crash", ["x"], { toolName: "fs/read" })];
  const before = saved(createBaseline(report(all, { tools, findings })));

  it.each([
    [{ scope: { tools: ["fs"] } }, all.slice(0, 2)],
    [{ scope: { skipTools: ["*/read"] } }, all.slice(0, 2)],
    [{ scope: { tools: ["fs"] }, tools: [tools[0]] }, all.slice(0, 2)],
    [{ tools: [tools[0], { name: "fs/read", skipped: "writes" }] }, all.slice(0, 2)],
    [{ scope: { cases: ["y*"] } }, [all[1], all[3]]],
    [{ scope: { cases: ["fs/x"] } }, [all[0]]],
    [{ scope: { shard: { index: 1, count: 2 } } }, [all[0], all[3]]],
    [{ interrupted: true }, [all[0]]],
    [{ findings, notes: [{ toolName: "fs/read", message: "stopped" }] }, all.slice(0, 3)],
  ])("neither removes nor drops the rest: %j", (narrowing, results) => {
    const now = report(results, { tools, ...narrowing });
    expect(diffBaseline(before, now)).toMatchObject({ removed: [], unchanged: results.length });
    expect(createBaseline(now, before)).toEqual(before);
  });

  it.each([
    [{ scope: { tools: ["fs"] } }, [all[0]], ["fs/y/z"]],
    [{ scope: { cases: ["x"] } }, [all[0]], ["fs/read/x"]],
    [{ findings }, all.slice(0, 3), ["fs/read/y"]],
    [{ tools: [tools[0]] }, all.slice(0, 2), ["fs/read/x", "fs/read/y"]],
  ])("removes what is gone from its scope: %j", (narrowing, results, gone) => {
    const now = report(results, { tools, ...narrowing });
    expect(names(diffBaseline(before, now).removed)).toEqual(gone);
    expect(Object.keys(createBaseline(now, before).cases)).toEqual(
      Object.keys(before.cases).filter((key) => !gone.includes(key)),
    );
  });

  it("drops a finding whose cases ran and no longer show it", () => {
    const now = report([of("fs/read", "x")], { tools, scope: { cases: ["fs/read/x"] } });
    expect(createBaseline(now, before).findings).toEqual({});
  });

  it("keeps a finding that has no cases until a whole run lacks it", () => {
    const noisy = createBaseline(report(all, { tools, findings: [finding("stdout-noise", [])] }));
    expect(createBaseline(report([], { tools, interrupted: true }), noisy)).toEqual(noisy);
    expect(createBaseline(report(all, { tools }), noisy).findings).toEqual({});
  });
});

describe("a run that left cases unsent", () => {
  const findings = [finding("crash", ["y"], { toolName: "a" }), finding("stdout-noise", [])];
  const before = createBaseline(report([of("a", "x"), of("a", "y", "crash")], { findings }));

  it.each([
    [{ outOfTime: true }],
    [{ scope: { phases: ["definitions"] } }],
    [{ tools: [{ name: "a", unsent: 1 }] }],
  ])("by %j neither removes nor drops the rest", (more) => {
    const narrowed = report([of("a", "x")], more);
    expect(diffBaseline(before, narrowed).removed).toEqual([]);
    expect(createBaseline(narrowed, before)).toEqual(before);
  });

  it("is whole for its cases if they all were sent, but keeps what another phase may have found", () => {
    const whole = report([of("a", "x")], { scope: { phases: ["cases"] }, tools: [{ name: "a", unsent: 0 }] });
    expect(names(diffBaseline(before, whole).removed)).toEqual(["a/y"]);
    expect(Object.keys(createBaseline(whole, before).findings)).toEqual(["stdout-noise"]);
  });
});
