import { spawnSync } from "node:child_process";
import { testTarget } from "@toolshape/harness";
import { openInstrument } from "@toolshape/instrument";
import { createServerTarget } from "@toolshape/mcp";
import { expect, test } from "vitest";
import { bareServer, SERVER } from "./bare-server.js";
import { errorsOf, hasBubblewrap, project } from "./project.js";
import { QUICK } from "./runtimes.js";

const hasGenhtml = spawnSync("genhtml", ["--version"]).status === 0;

const SERVER_FILE = bareServer(`
const limit = 10; // ran
function exportAll() {
  const rows = []; // missed
  rows.push(1); // missed
  return rows; // missed
}
tool("get_a", { a: { type: "integer" }, b: { type: "integer" } }, ({ a, b }) => {
  if (a === 0)
    return "zero"; // ran
  if (a === -1)
    process.exit(1); // ran
  if (b === 0)
    return "nought"; // ran
  if (b === 12345)
    return exportAll(); // missed
});
tool("get_b", {}, () => {
  return limit; // ran
});`);

/** Holds an LCOV file to the comments `ran` and `missed` in its one source file. */
function expectAsLabelled(here, file) {
  const lcov = here.read("lcov.info");
  expect(lcov.match(/^SF:.*/gm)).toEqual([`SF:${file}`]);
  const labelled = here
    .read(file)
    .split("\n")
    .flatMap((line, index) =>
      /\/\/ (ran|missed)$/.test(line) ? `DA:${index + 1},${+line.endsWith("ran")}` : [],
    );
  expect(lcov.split("\n")).toEqual(expect.arrayContaining(labelled));
}

test("the summary says what the calls reached over restarts, and --coverage writes it", async () => {
  const here = project({ "server.mjs": SERVER_FILE });
  const { stdout } = await here.toolshape("run", ...QUICK, "--coverage", "lcov.info", ...SERVER);
  expect(stdout).toMatch(/coverage: \d\d% of its own lines \(\d+\/\d+\)/);
  expect(stdout).toMatch(/not reached: server\.mjs:\d+-\d+ \(exportAll\)/);
  expectAsLabelled(here, "server.mjs");
  if (hasGenhtml)
    expect(await here.shell("genhtml --quiet lcov.info -o html")).toMatchObject({ code: 0, stderr: "" });
});

test("lines are still counted once exceptions are no longer watched", async () => {
  const here = project({ "server.mjs": SERVER_FILE });
  const server = createServerTarget({ command: process.execPath, args: ["server.mjs"], cwd: here.folder });
  const { target, watchAlone, coverage, close } = await openInstrument(server);
  const call = (input) => target.call({ kind: "tool", toolName: "get_a", input, timeoutMs: 9000 });
  try {
    await target.start();
    await watchAlone("get_a", () => call({ a: 1, b: 1 }));
    while ((await call({ a: 1, b: 1 })).inside.exceptions);
    const before = await coverage();
    await call({ a: 1, b: 0 });
    expect((await coverage()).reachedLines).toBe(before.reachedLines + 1);
  } finally {
    await target.stop();
    close();
  }
});

test("--fuzz counts a Node server's lines only with --coverage", async () => {
  const here = project({ "server.mjs": SERVER_FILE });
  const fuzz = (...flags) =>
    here.json("run", ...QUICK, "--tool", "get_b", "--fuzz", "2", ...flags, ...SERVER);
  expect((await fuzz()).coverage).toBeUndefined();
  expect((await fuzz("--coverage", "lcov.info")).coverage.reachedLines).toBeGreaterThan(0);
});

test("shards add up to the whole run", { tags: "slow" }, async () => {
  const here = project({ "server.mjs": SERVER_FILE });
  const shardOf = (shard) =>
    here.json("run", ...QUICK, "--shard", `${shard}/2`, "--report", `${shard}.json`, ...SERVER);
  const shards = [await shardOf(1), await shardOf(2)];
  const { coverage } = await here.json("merge", "1.json", "2.json", "--coverage", "lcov.info");
  expect(coverage.reachedLines).toBeGreaterThan(
    Math.max(...shards.map((shard) => shard.coverage.reachedLines)),
  );
  expectAsLabelled(here, "server.mjs");
});

test.skipIf(!hasBubblewrap)("so do the copies in the sandbox", { tags: "slow" }, async () => {
  const here = project({ "server.mjs": SERVER_FILE });
  await here.json("run", ...QUICK, "--sandbox", "--workers", "2", "--coverage", "lcov.info", ...SERVER);
  expectAsLabelled(here, "server.mjs");
});

test("a process that is killed makes the figure a lower bound", { tags: "slow" }, async () => {
  const body = `tool("get", { n: { type: "integer" } }, ({ n }) => n === -1 && process.kill(process.pid, "SIGKILL"));`;
  const { coverage } = await project({ "server.mjs": bareServer(body) }).json("run", ...QUICK, ...SERVER);
  expect(coverage.atLeast).toBe(true);
});

test.each(["handler.ts", "handler.mjs"])(
  "the lines of %s are counted, and its fault is shown",
  async (file) => {
    const handler = `const limit = 10; // ran
export default function (input) {
  if (typeof input?.n !== "number")
    throw new Error("n must be a number"); // ran
  if (input.n === 12345)
    return limit; // missed
  return "a".repeat(Math.min(input.n, limit)); // ran
}`;
    const schema = { type: "object", properties: { n: { type: "number" } }, required: ["n"] };
    const here = project({ [file]: handler, "schema.json": schema });
    const report = await here.json("run", "schema.json", file, ...QUICK, "--coverage", "lcov.info");
    expectAsLabelled(here, file);
    expect(report.coverage.files[0]).toMatchObject({ atStart: expect.stringMatching(/^1\b/), missed: "6" });
    expect(errorsOf(report).find(({ check }) => check === "internal-error").source.line).toBe(7);
  },
);

test("both are options of testTarget, and a target that a program has wrapped stays wrapped", async () => {
  const here = project({ "server.mjs": SERVER_FILE });
  const server = () =>
    createServerTarget({ command: process.execPath, args: ["server.mjs"], cwd: here.folder });
  const options = { builtinPacks: false, scope: { tools: ["get_b"] } };
  const { coverage } = await testTarget(server(), { ...options, coverage: here.path("lcov.info") });
  expect(here.read("lcov.info")).toContain(`SF:${coverage.files[0].file}`);
  expect((await testTarget(server(), { ...options, instrument: false })).coverage).toBeUndefined();
  await expect(testTarget(server(), { instrument: false, coverage: here.path("a") })).rejects.toThrow(
    "--no-instrument",
  );

  const [inner, calls] = [server(), []];
  await testTarget({ ...inner, call: (call) => calls.push(call) && inner.call(call) }, options);
  expect(calls).not.toEqual([]);
});
