import { expect, test } from "vitest";
import { bareServer, SERVER } from "./bare-server.js";
import { project } from "./project.js";

const suiteCalling = (tool: string, id = "one") => ({
  schemaVersion: 1,
  id: "sample",
  name: "Sample",
  cases: [
    {
      id,
      name: "Works",
      operation: { type: "callTool", tool, input: {} },
      assertions: [{ type: "isError", expected: false }],
    },
  ],
});

const files = (atStart = "") => ({
  "server.mjs": bareServer(`${atStart} fs.writeFileSync("started", ""); tool("get_a", {}, () => "a");`),
  "a.json": suiteCalling("get_a"),
  "b.json": suiteCalling("get_b"),
});

test("several suites give one verdict, and every format names the file of a failed case", async () => {
  const here = project(files());
  const outputs = ["report", "junit", "sarif", "html", "markdown"].flatMap((name) => [`--${name}`, name]);
  const { code, stdout } = await here.toolshape(
    "test",
    "a.json",
    "b.json",
    "./a.json",
    ...outputs,
    ...SERVER,
  );
  expect(code).toBe(1);
  expect(stdout).toMatch(
    /✓ a.json: one.*✗ failed {2}b.json: one.*FAIL: 1 of 2 case\(s\) passed, 1 failed\n$/s,
  );
  expect(JSON.parse(here.read("report")).suites).toMatchObject([
    { file: "a.json", status: "passed" },
    { file: "b.json", status: "failed" },
  ]);
  expect(here.read("junit")).toMatch(
    /name="a.json" tests="1" failures="0".*name="b.json" tests="1" failures="1"/s,
  );
  expect(JSON.parse(here.read("sarif")).runs[0].results).toMatchObject([
    { locations: [{ physicalLocation: { artifactLocation: { uri: "b.json" } } }] },
  ]);
  for (const name of ["html", "markdown"]) expect(here.read(name)).toContain("b.json: one");
});

test("the mistakes of all suites are told before anything starts", async () => {
  const here = project({ ...files(), "c.json": { ...suiteCalling("get_a"), cases: [] } });
  const { code, stderr } = await here.toolshape("test", "a.json", "c.json", "d.json", ...SERVER);
  expect([code, here.has("started")]).toEqual([2, false]);
  expect(stderr).toMatch(/c.json has an error.*cases: must not be empty.*d.json: it does not exist/s);
});

test("--case picks from all suites", { tags: "slow" }, async () => {
  const here = project({ ...files(), "c.json": suiteCalling("get_a", "two") });
  const report = await here.json("test", "b.json", "c.json", "--case", "two", ...SERVER);
  expect(report).toMatchObject({ code: 0, cases: [{ file: "c.json" }] });
});

test("a server that will not start again loses no earlier verdict", { tags: "slow" }, async () => {
  const here = project(files('if (fs.existsSync("started")) process.exit(3);'));
  const report = await here.json("test", "a.json", "b.json", ...SERVER);
  expect(report).toMatchObject({ code: 2, cases: [{ status: "passed" }, { status: "notRun" }] });
  expect(report.stderr).toContain("b.json was not run.");
});
