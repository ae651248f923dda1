import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { bareServer, SERVER } from "./bare-server.js";
import { errorsOf, outline, project, ROOT } from "./project.js";

const inExamples = (path) => join(ROOT, "apps/examples", path);
const fileOf = (format) => (format === "report" ? "out.json" : `out.${format}`);
const NARROW = ["--phases", "cases,protocol", "--no-builtin-packs"];

async function urlOf(command, ...args) {
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void child.kill("SIGKILL"));
  const [url] = await once(createInterface({ input: child.stdout }), "line");
  return url;
}

async function expectSound(...address) {
  const report = await project().json("run", ...NARROW, ...address);
  expect(errorsOf(report)).toEqual([]);
  expect(report.protocol).toMatchObject({ resources: 1, prompts: 1 });
  expect(report.protocol.steps).toBeGreaterThan(20);
}

test.for([
  ["TOOLSHAPE_PYTHON", "stdio"],
  ["TOOLSHAPE_PYTHON", "HTTP"],
  ["TOOLSHAPE_PYTHON_MCP2", "stdio"],
  ["TOOLSHAPE_PYTHON_MCP2", "HTTP"],
])(
  "a sound server on %s gets no error over %s",
  { tags: "slow" },
  async ([variable, transport], { skip }) => {
    const python = process.env[variable];
    skip(!python, `set ${variable} to an interpreter that has mcp`);
    const command = [python, inExamples("python/offerings.py")];
    await expectSound(
      ...(transport === "stdio" ? ["--", ...command] : ["--url", await urlOf(...command, "--http")]),
    );
  },
);

test("a step's finding is shown again by its rerun command, and is held by a baseline", async () => {
  const dies = `process.stdin.on("data", (text) => /"name":5/.test(text) && process.exit(3));`;
  const here = project({ "server.mjs": bareServer(`tool("get_a", {}, () => "a"); ${dies}`) });
  const baseline = ["--baseline", "baseline.json"];
  const { findings } = await here.json("run", "--protocol", "2025-06-18", ...baseline, ...SERVER);
  expect(outline(findings)).toEqual(["protocol-violation"]);
  const { reproduce, fingerprint } = findings[0];
  expect(reproduce).toBe(
    "toolshape run --phases protocol --case call-number-name --protocol 2025-06-18 -- node server.mjs",
  );
  expect(await here.shell(reproduce)).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("exited with code 3"),
  });
  await here.toolshape("run", "--phases", "cases", "--update-baseline", ...baseline, ...SERVER);
  expect(JSON.parse(here.read("baseline.json")).findings).toHaveProperty(fingerprint);
});

test("an integer that JavaScript cannot hold stays exact in every report, and in replay", {
  tags: "slow",
}, async () => {
  const dies = `process.stdin.on("data", (text) => /"n":9223372036854775807\\b/.test(text) && process.exit(3));`;
  const here = project({
    "server.mjs": bareServer(`tool("get_a", { n: { type: "integer" } }, () => "a"); ${dies}`),
  });
  const formats = ["report", "junit", "sarif", "markdown", "html"];
  const { stdout } = await here.toolshape(
    "run",
    ...formats.flatMap((name) => [`--${name}`, fileOf(name)]),
    ...SERVER,
  );
  expect(stdout).toContain('{"n":9223372036854775807}');
  for (const name of formats) expect(here.read(fileOf(name)), name).toContain("9223372036854775807");
  const { findings } = await here.json("replay", "out.json", ...SERVER);
  expect(findings.map(({ status }) => status)).toEqual(["remains"]);
});
