import { gateReport, mergeReports, runSuite, testTarget } from "@toolshape/harness";
import { createHandlerTarget } from "@toolshape/isolate";
import { createServerTarget } from "@toolshape/mcp";
import { describe, expect, test } from "vitest";
import { inScratchFolder, refusal, save } from "../../../packages/files/test/scratch-folder.js";
import { bareServer } from "./bare-server.js";

inScratchFolder();

const schema = { type: "object", properties: { n: { type: "integer" } }, required: ["n"] };
const ACCEPTS_ALL = "module.exports = () => 1;";
const run = (source, options) =>
  testTarget(createHandlerTarget(save("handler.cjs", source), { workers: 1 }), {
    schema,
    builtinPacks: false,
    ...options,
  });

describe("testTarget", () => {
  test("the gate follows failOn, and pass does not", async () => {
    expect(await run(ACCEPTS_ALL)).toMatchObject({ pass: false, gate: { failed: true } });
    expect(await run(ACCEPTS_ALL, { failOn: ["never"] })).toMatchObject({
      pass: false,
      gate: { failed: false },
    });
  });

  test("a baseline is created, finds a regression, and accepts it", async () => {
    const options = { baseline: "base.json", failOn: ["regression"] };
    const crashes = "module.exports = ({ n } = {}) => (n === 0 ? process.exit(1) : 1);";
    expect(await run(ACCEPTS_ALL, options)).toMatchObject({
      baselineDiff: { written: "created" },
      gate: { failed: false },
    });
    expect(await run(crashes, options)).toMatchObject({
      baselineDiff: { hasRegressions: true },
      gate: { failed: true },
    });
    expect((await run(crashes, { ...options, updateBaseline: true })).baselineDiff.written).toBe("updated");
    expect((await run(crashes, options)).gate).toEqual({ failed: false });
  });

  test("a handler's second run imports it afresh, and a difference can fail the gate", async () => {
    const options = {
      determinism: true,
      policy: "lenient",
      scope: { cases: ["valid-object"] },
      failOn: ["nondeterminism"],
    };
    const counts = await run("let calls = 0; module.exports = () => ++calls;", options);
    expect(counts.determinism).toMatchObject({ compared: 1, conclusion: "consistentWithoutReset" });
    const random = "module.exports = () => ({ id: Math.random() });";
    expect((await run(random, options)).gate).toEqual({ failed: true, reason: "the two runs differ" });
    expect((await run(random, { ...options, ignorePaths: ["id"] })).gate).toEqual({ failed: false });
  });

  test("a handler that was loaded before the reset is loaded again after it", async () => {
    save("data.txt", "stale");
    save("reset.cjs", 'require("fs").writeFileSync("data.txt", "fresh");');
    save(
      "handler.cjs",
      'const data = require("fs").readFileSync("data.txt", "utf8"); module.exports = () => { throw new Error(data); };',
    );
    const target = createHandlerTarget("handler.cjs");
    expect(JSON.stringify(await target.call({ kind: "tool", input: {}, timeoutMs: 20_000 }))).toContain(
      "stale",
    );
    const { results } = await testTarget(target, { schema, builtinPacks: false, resetCmd: "node reset.cjs" });
    expect(results[0].detail).toContain("fresh");
  });

  test.each([
    [{ failOn: ["warnings"] }, 'does not know "warnings"'],
    [{ failOn: "warning" }, "must be a list"],
    [{ failOn: ["never", "warning"] }, "cannot go with"],
    [{ updateBaseline: true }, "needs a baseline"],
    [{ baseline: {} }, "path of a file"],
    [{ failOn: ["nondeterminism"] }, "nothing to go by"],
    [{ determinism: true }, "no restart()"],
  ])("%j is refused, and the target is stopped", async (options, message) => {
    const { restart: _, ...target } = createHandlerTarget(save("handler.cjs", ACCEPTS_ALL));
    expect((await refusal(testTarget(target, { schema, ...options }))).message).toContain(message);
    expect((await target.call({ kind: "tool", input: {}, timeoutMs: 2000 })).kind).toBe("unanswered");
  });
});

test("merged shards get a baseline and a gate", async () => {
  const shards = [];
  for (const index of [1, 2]) shards.push(await run(ACCEPTS_ALL, { scope: { shard: { index, count: 2 } } }));
  expect(
    await gateReport(mergeReports(shards), { baseline: "base.json", failOn: ["regression"] }),
  ).toMatchObject({
    pass: false,
    baselineDiff: { written: "created" },
    gate: { failed: false },
  });
});

test("runSuite compares two runs, and a session's miss fails it", async () => {
  const server = () =>
    createServerTarget({
      command: "node",
      args: [save("server.mjs", bareServer('tool("get_a", {}, () => "a");'))],
    });
  const operation = { type: "callTool", tool: "get_a", input: {} };
  const cases = [{ id: "a", name: "A", operation, assertions: [{ type: "isError", expected: false }] }];
  const suite = { schemaVersion: 1, id: "s", name: "S", cases };
  expect(await runSuite(server(), suite, { determinism: true, resetCmd: "node --version" })).toMatchObject({
    determinism: { conclusion: "deterministic" },
    gate: { failed: false },
  });
  expect(await runSuite(server(), suite, { sessionMisses: () => ["GET /a"] })).toMatchObject({
    status: "failed",
    gate: { failed: true },
  });
});
