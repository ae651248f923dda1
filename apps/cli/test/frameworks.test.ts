/** @module-tag slow */
// Servers on other languages' real SDKs. .ci/install-tools installs them, and sets the variables that name them.
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { errorsOf, outline, project, ROOT } from "./project.js";

const FAULTY = join(ROOT, "apps/examples/python/faulty.py");
const FAULTY_TOOLS = ["forecast", "initial", "magnitude", "price", "profile"];
const NARROW = ["--no-builtin-packs", "--case", "valid-object", "--case", "*-empty"];

const runFaulty = (python, ...args) =>
  project({}, { FASTMCP_CHECK_FOR_UPDATES: "off" }).json("run", ...NARROW, "--", python, FAULTY, ...args);

test("Python's SDK 1 shows five faults by their messages", async ({ skip }) => {
  const python = process.env.TOOLSHAPE_PYTHON;
  skip(!python, "set TOOLSHAPE_PYTHON to an interpreter that has mcp 1");
  const tools = errorsOf(await runFaulty(python)).map(({ toolName }) => toolName);
  // This SDK sends the same for ToolError("division by zero") as for the real thing.
  expect(tools.filter((name) => name !== "share")).toEqual(FAULTY_TOOLS);
});

test.for([
  ["Python's SDK 2", "TOOLSHAPE_PYTHON_MCP2", []],
  ["FastMCP with mask_error_details", "TOOLSHAPE_FASTMCP", ["--masked"]],
])(
  "%s shows the same five on stderr, and no refusal passes for one",
  async ([what, variable, args], { skip }) => {
    const python = process.env[variable];
    skip(!python, `set ${variable} to an interpreter that has ${what}`);
    const { findings } = await runFaulty(python, ...args);
    expect(findings.map(({ toolName }) => toolName)).toEqual(FAULTY_TOOLS);
    expect(findings[1]).toMatchObject({
      message: expect.stringContaining("IndexError: string index out of range"),
      place: expect.stringMatching(/faulty\.py:\d+$/),
    });
  },
);

test("the zero values of Go's SDK are tolerated in gopls", async ({ skip }) => {
  const gopls = process.env.TOOLSHAPE_GOPLS;
  skip(!gopls, "set TOOLSHAPE_GOPLS to gopls, with go in the same folder");
  const files = { "go.mod": "module example.com/a\n", "main.go": "package main\n\nfunc main() {}\n" };
  const { folder, json } = project(files, { PATH: `${dirname(gopls)}:${process.env.PATH}` });
  const offline = ["GOPROXY=off", "GOTOOLCHAIN=local", "GOTELEMETRY=off", `HOME=${folder}`].flatMap(
    (each) => ["--env", each],
  );
  const report = await json(
    "run",
    // Outside it, a tool with no hint gets no call that lacks its paths.
    "--sandbox",
    "--no-builtin-packs",
    "--tool",
    "go_package_api",
    ...offline,
    "--",
    gopls,
    "mcp",
  );
  // For an empty list it replies with `content: null`, which is a fault of its own.
  expect(outline(report.findings.filter(({ check }) => check !== "malformed-result"))).toEqual([
    expect.stringMatching(/^tolerated/),
  ]);
});
