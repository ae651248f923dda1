import { expect, test } from "vitest";
import { bareServer, SERVER } from "./bare-server.js";
import { project, SEARCH_SCHEMA } from "./project.js";

const FILES = {
  "schema.json": SEARCH_SCHEMA,
  "handler.cjs": "module.exports = () => 1;",
  "mine.mjs":
    'export default { name: "mine", description: "Never raised", severity: "error", onCall: () => undefined };',
  "toolshape.config.json": { ignore: [{ check: "mine", reason: "known" }] },
};
const RUN = ["schema.json", "handler.cjs", "--no-builtin-packs"];

test("run and replay need the check that the config ignores, and a rerun keeps it", {
  tags: "slow",
}, async () => {
  const here = project(FILES);
  expect(await here.toolshape("run", ...RUN)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('no check "mine"'),
  });
  const { findings } = await here.json("run", ...RUN, "--check", "mine.mjs", "--report", "report.json");
  expect(findings[0].reproduce).toContain("--check mine.mjs");
  expect((await here.toolshape("replay", "report.json", "handler.cjs")).code).toBe(2);
  expect((await here.toolshape("replay", "report.json", "handler.cjs", "--check", "mine.mjs")).code).toBe(1);
});

test("a check's finding fails the run and enters the baseline, and one that throws is exit 2", async () => {
  const checkOf = (body) =>
    `export default { name: "mine", description: "Mine", onCall: ({ reply }) => ${body} };`;
  const here = project({
    "server.mjs": bareServer('tool("get_a", {}, () => "secret plan");'),
    "finds.mjs": checkOf('reply.text.includes("plan") && { message: "It tells the plan" }'),
    "throws.mjs": checkOf("reply.missing.text"),
  });
  const run = (file) => here.toolshape("run", "--check", file, "--baseline", "base.json", ...SERVER);
  expect(await run("finds.mjs")).toMatchObject({
    code: 1,
    stdout: expect.stringMatching(/mine +get_a.*\n.*tells the plan/),
  });
  expect(here.read("base.json")).toContain('"check": "mine"');
  expect(await run("throws.mjs")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining('"mine" failed'),
  });
});

test("the commands that load no checks do not mind that entry", { tags: "slow" }, async () => {
  const here = project({ ...FILES, "server.mjs": bareServer('tool("get_a", {}, () => "a");') });
  here.write("suite.json", (await here.toolshape("generate", "--suite", ...SERVER)).stdout);
  expect((await here.toolshape("test", "suite.json", ...SERVER)).code).toBe(0);
  await here.toolshape("run", "--check", "mine.mjs", "--shard", "1/1", "--report", "1.json", ...SERVER);
  expect(await here.json("merge", "1.json")).toMatchObject({ code: 0, gate: { failed: false } });
});

test.each(["--report", "--record-session"])(
  "%s cannot overwrite a check, however that was named",
  async (flag) => {
    const here = project({ "checks/index.js": FILES["mine.mjs"] });
    const { code, stderr } = await here.toolshape(
      "run",
      "--check",
      "./checks",
      flag,
      "checks/index.js",
      ...SERVER,
    );
    expect([code, here.read("checks/index.js")]).toEqual([2, FILES["mine.mjs"]]);
    expect(stderr).toMatch(/would overwrite|not overwritten/);
  },
);
