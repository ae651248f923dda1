// Each output could be written when the command began. The server spoils some of them as it starts.
import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { bareServer, SERVER } from "./bare-server.js";
import { project } from "./project.js";

const FILES = {
  "server.mjs": bareServer(`
    if (fs.existsSync("spoil")) {
      fs.mkdirSync("out.report", { recursive: true });
      fs.writeFileSync("gone", "");
    }
    tool("get_a", {}, () => undefined.length);`),
  "suite.json": {
    schemaVersion: 1,
    id: "s",
    name: "S",
    cases: [
      {
        id: "one",
        name: "One",
        operation: { type: "callTool", tool: "get_a", input: {} },
        assertions: [{ type: "isError", expected: false }],
      },
    ],
  },
};

const OUTPUTS = [
  "--report",
  "out.report",
  "--junit",
  "gone/out.xml",
  "--sarif",
  "out.sarif",
  "--html",
  "out.html",
  "--markdown",
  "out.md",
];
const RECORDING = ["--record-session", "gone/session.json"];
const ONE_CASE = ["--case", "valid-object"];

slowAfterFirst(test).each([
  ["run", [...ONE_CASE, ...RECORDING], "internal-error"],
  ["test", ["suite.json", ...RECORDING], "The call failed"],
  ["lint", [], "1 tool checked"],
])("%s prints its result and writes the other outputs where some fail", async (command, args, shown) => {
  const here = project({ ...FILES, spoil: "" });
  const { code, stdout, stderr } = await here.toolshape(command, ...args, ...OUTPUTS, ...SERVER);
  expect(code).toBe(2);
  expect(stdout).toContain(shown);
  expect(stderr).toContain("--report file out.report: it is a folder.\n  Give the path of a file.");
  expect(stderr).toContain(
    "--junit file gone/out.xml: a part of its path is a file, not a folder.\n  Check the path.",
  );
  expect(/session gone\/session.json cannot be written.*\n {2}Give a path/.test(stderr)).toBe(
    command !== "lint",
  );
  for (const name of ["out.sarif", "out.html", "out.md"]) expect(here.read(name)).toContain("toolshape");
});

test("a baseline that cannot be written loses neither the findings nor the report", async () => {
  const here = project({ ...FILES, spoil: "" });
  const outputs = ["--baseline", "gone/base.json", "--fail-on", "never", "--report", "kept.json"];
  const { code, stdout, stderr } = await here.toolshape("run", ...ONE_CASE, ...outputs, ...SERVER);
  expect(code).toBe(2);
  expect(stderr).toContain("baseline gone/base.json: a part of its path is a file");
  for (const text of [stdout, here.read("kept.json")]) expect(text).toContain("internal-error");
});

test("replay prints its result where its report cannot be written", { tags: "slow" }, async () => {
  const here = project(FILES);
  await here.toolshape("run", ...ONE_CASE, "--report", "first.json", ...SERVER);
  here.write("spoil", "");
  const { code, stdout, stderr } = await here.toolshape(
    "replay",
    "first.json",
    "--report",
    "out.report",
    ...SERVER,
  );
  expect(code).toBe(2);
  expect(stdout).toMatch(/internal-error.*remains/);
  expect(stderr).toContain("it is a folder");
});

test.skipIf(!existsSync("/dev/full"))("merge writes on after a full disk", { tags: "slow" }, async () => {
  const here = project(FILES);
  await here.toolshape("run", ...ONE_CASE, "--shard", "1/1", "--report", "shard.json", ...SERVER);
  const { code, stdout, stderr } = await here.toolshape(
    "merge",
    "shard.json",
    "--report",
    "/dev/full",
    "--html",
    "out.html",
  );
  expect(code).toBe(2);
  expect(stderr).toContain("the disk is full.\n  Free some space");
  for (const text of [stdout, here.read("out.html")]) expect(text).toContain("internal-error");
});
