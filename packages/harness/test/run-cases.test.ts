import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { temporaryFolder } from "../../../test/temporary-folder.js";
import { runCases, summarize } from "../src/index.js";

const folder = temporaryFolder();
const handler = join(folder, "handler.cjs");
const SOURCE = `exports.handler = (what) => {
    if (what === "throw") throw new Error("no");
    if (what === "flag") return { isError: true };
    if (what === "null") throw null;
    while (what === "loop");
  };`;
beforeAll(() => writeFileSync(handler, SOURCE));

test("each case comes back in order, with one of the five classifications", async () => {
  const rows = [
    ["valid", "fine", "success"],
    ["invalid", "loop", "hang"],
    ["invalid", "throw", "safe-reject"],
    ["boundary", "null", "crash"],
    ["invalid", "flag", "safe-reject"],
    ["invalid", "fine", "unexpected-success"],
  ];
  const cases = rows.map(([category, value], index) => ({
    name: `case-${index}`,
    category,
    value,
    mine: index,
  }));
  const results = await runCases(handler, cases, { timeoutMs: 1500 });
  expect(results).toMatchObject(
    cases.map((testCase, index) => ({ ...testCase, classification: rows[index][2] })),
  );
  expect(summarize(results)).toEqual({
    total: 6,
    success: 1,
    "safe-reject": 2,
    "unexpected-success": 1,
    crash: 1,
    hang: 1,
  });
});

test("no cases give no results", async () => {
  expect(await runCases(handler, [])).toEqual([]);
});

test("bad arguments are named", async () => {
  await expect(runCases(handler, [], { timeoutMs: Number.NaN })).rejects.toThrow("timeoutMs");
  await expect(runCases(handler, [{ name: "a", value: 1 }])).rejects.toThrow("cases[0]");
  await expect(runCases(join(folder, "missing.js"), [])).rejects.toThrow("missing.js");
});
