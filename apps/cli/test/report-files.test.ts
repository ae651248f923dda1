import { expect, onTestFinished, test, vi } from "vitest";
import { inScratchFolder, save } from "../../../packages/files/test/scratch-folder.js";
import { sarifArtifact } from "../src/output/sarif-artifact.js";
import { project } from "./project.js";

inScratchFolder();

const npx = { command: ["npx", "-y", "notes-server", "data.db"] };

test.each([
  ["server.py", { command: [".venv/bin/python", "server.py"] }, [".venv/bin/python"]],
  ["src/notes/__main__.py", { command: ["env/bin/python3", "-m", "notes"] }, ["env/bin/python3"]],
  ["server.ts", { command: ["node", "-r", "./setup.js", "server.ts"] }, ["setup.js"]],
  ["tools.ts", { module: "tools.ts#search" }, []],
  ["package.json", npx, ["data.db"]],
  ["package.json", { command: ["node", "node_modules/notes/index.js"] }, ["node_modules/notes/index.js"]],
  ["README.md", { url: "http://127.0.0.1:1/mcp" }, []],
  [".github/workflows/test.yml", npx, []],
])("SARIF's file is %s for %j", (expected, server, others) => {
  vi.stubEnv("GITHUB_WORKFLOW_REF", "owner/name/.github/workflows/test.yml@refs/heads/main");
  onTestFinished(() => void vi.unstubAllEnvs());
  for (const name of [expected, ...others]) save(name, "");
  expect(sarifArtifact({ server }, {})).toBe(expected);
});

test("SARIF's file for a launcher is one that ran, or else the config that names the server", () => {
  for (const name of ["src/index.js", "mcp.json", "package.json"]) save(name, "");
  const server = { command: ["npm", "start"] };
  const coverage = { files: [{ file: "src/index.js" }] };
  expect(sarifArtifact({ server, coverage }, { mcpConfig: "mcp.json" })).toBe("src/index.js");
  expect(sarifArtifact({ server }, { mcpConfig: "mcp.json" })).toBe("mcp.json");
});

test("--markdown adds to the job summary, and replaces any other file", async () => {
  const tools = [{ name: "search", description: "Finds notes", inputSchema: { type: "object" } }];
  const files = { "tools.json": { tools }, "summary.md": "Built in 3 s", "other.md": "Built in 3 s" };
  const here = project(files, { GITHUB_STEP_SUMMARY: "summary.md" });
  for (const name of ["summary.md", "other.md"])
    await here.toolshape("lint", "tools.json", "--markdown", here.path(name));
  expect(here.read("other.md")).toMatch(
    /^## toolshape lint.*PASS\*\*: 0 errors, 0 warnings; 1 tool checked/s,
  );
  expect(here.read("summary.md")).toBe(`Built in 3 s\n\n${here.read("other.md")}`);
});
