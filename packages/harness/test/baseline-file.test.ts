import { existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../test/temporary-folder.js";
import { testTarget } from "../src/index.js";
import { crash, scriptedServer, TEXT, tool } from "./scripted.js";

const scratch = temporaryFolder();
const faulty = tool({ q: TEXT }, ({ q }) => (q === "" ? crash() : "ok"));
const run = (options, tools = { get_a: faulty, get_b: faulty }) =>
  testTarget(scriptedServer(tools), { builtinPacks: false, failOn: ["regression"], ...options });

test("a frozen baseline must exist, and is only read", async () => {
  const baseline = join(scratch, "frozen.json");
  await expect(run({ baseline, frozenBaseline: true })).rejects.toMatchObject({
    code: "bad-baseline",
    hint: expect.stringContaining("--update-baseline"),
  });
  expect(existsSync(baseline)).toBe(false);
  await run({ baseline });
  const { baselineDiff, gate } = await run({ baseline, frozenBaseline: true });
  expect([baselineDiff.written, gate.failed]).toEqual([undefined, false]);
});

test.each([[{}], [{ baseline: "b.json", updateBaseline: true }]])(
  "frozenBaseline with %j is refused",
  async (more) => {
    await expect(run({ frozenBaseline: true, failOn: [], ...more })).rejects.toMatchObject({
      code: "usage",
      message: expect.stringContaining("--frozen-baseline"),
    });
  },
);

test("two updates at once lose nothing", async () => {
  const [together, whole] = ["at-once/together.json", "whole.json"].map((name) => join(scratch, name));
  const sound = tool({ q: TEXT }, () => "ok");
  await run({ baseline: together }, { get_a: sound, get_b: sound });
  await Promise.all(
    ["get_a", "get_b"].map((name) =>
      run({ baseline: together, updateBaseline: true, scope: { tools: [name] } }),
    ),
  );
  await run({ baseline: whole });
  expect(readFileSync(together, "utf8")).toBe(readFileSync(whole, "utf8"));
  expect(readdirSync(join(scratch, "at-once"))).toEqual(["together.json"]);
});

test.each([
  ["baseline", "coverage"],
  ["coverage", "baseline"],
])(
  "a %s that cannot be written fails the run, and loses neither its findings nor the %s",
  async (lost, kept) => {
    const files = { [lost]: join(scratch, `lost-${lost}`), [kept]: join(scratch, `kept-${kept}`) };
    const spoiling = tool({}, () => void mkdirSync(files[lost], { recursive: true }));
    const report = await run(files, { get_a: faulty, get_b: spoiling });
    expect(report).toMatchObject({
      findings: [{ check: "crash" }],
      writeErrors: [expect.stringContaining("it is a folder")],
      gate: { failed: true },
    });
    expect(existsSync(files[kept])).toBe(true);
  },
);
