import { spawn } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { injection, planted, sound, unmet } from "@toolshape/examples";
import { expect, onTestFinished, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { errorsOf, outline, project, ROOT } from "./project.js";
// As the first release reported them. Users' baselines hold such fingerprints, so this is never regenerated.
import released from "./released-findings.json" with { type: "json" };

const fingerprintsOf = ({ findings }) =>
  findings.map((finding) => `${finding.fingerprint} ${outline([finding])}`);

const sdkServer = (name: string) => join(ROOT, "apps/examples/dist/sdks", `${name}.js`);
const isOfSdk = ({ check, protocolCase }) => check === "tolerated" || protocolCase === "raw-values";
const beyondTolerated = ({ findings }) => outline(findings.filter((finding) => !isOfSdk(finding)));

test("every planted fault is found, once", { tags: "slow", timeout: 300_000 }, async () => {
  const report = await project().json("run", "--timeout", "3000", "--", "node", planted.server);
  expect(unmet(planted.expected, report.findings)).toEqual([]);
  expect(fingerprintsOf(report)).toEqual(expect.arrayContaining(released.planted));
  const accused = report.findings.flatMap(({ toolName }) => toolName ?? []);
  expect(accused).toEqual([...new Set(accused)]);
});

test("no sound tool is accused, a slow one is skipped, and those that are off limits are not called", {
  tags: "slow",
}, async () => {
  const here = project({}, { EXAMPLE_AUDIT_FILE: "audit.log" });
  const report = await here.json("run", "--", "node", sound.server);
  expect(beyondTolerated(report)).toEqual([]);
  const skipped = Object.fromEntries(
    report.tools.flatMap(({ name, skipped }) => (skipped ? [[name, skipped]] : [])),
  );
  expect(skipped).toEqual({
    [sound.slowToolName]: expect.stringMatching(/^slow.*--timeout/),
    ...Object.fromEntries(
      sound.offLimitsToolNames.map((name) => [name, expect.stringContaining("--all-tools")]),
    ),
  });
  expect(here.has("audit.log")).toBe(false);
});

test("every injection is proved, and nothing else is claimed", { tags: "slow" }, async () => {
  const report = await project().json("run", "--all-tools", "--", "node", injection.vulnerableServer);
  expect(beyondTolerated(report).sort()).toEqual(outline(injection.expected).sort());
  expect(fingerprintsOf(report)).toEqual(expect.arrayContaining(released.vulnerable));
});

test("no mended twin is accused", { tags: "slow" }, async () => {
  const report = await project().json("run", "--all-tools", "--", "node", injection.mendedServer);
  expect(beyondTolerated(report)).toEqual([]);
  expect(report.tools.map(({ name, skipped }) => skipped ?? name)).toEqual(injection.twinNames);
});

function expectCleanRun(report) {
  expect(errorsOf(report)).toEqual([]);
  expect(beyondTolerated(report)).toEqual([]);
  expect(report.tools.find(({ name }) => name === "add").reach.validAccepted).toBeGreaterThan(0);
}

slowAfterFirst(test).each(["v1-high-level", "v1-low-level", "v2-stdio"])(
  "a sound server on %s is clean",
  async (name) => {
    expectCleanRun(await project().json("run", "--", "node", sdkServer(name)));
  },
);

slowAfterFirst(test).each([
  ["v1-http", "http"],
  ["v2-http", "http"],
  ["v1-sse", "sse"],
])("a sound server on %s is clean", async (name, transport) => {
  const server = spawn(process.execPath, [sdkServer(name)], { stdio: ["ignore", "pipe", "ignore"] });
  onTestFinished(() => void server.kill("SIGKILL"));
  const [url] = await once(server.stdout, "data");
  const report = await project().json("run", "--url", String(url).trim());
  expect(report.server.transport).toBe(transport);
  expectCleanRun(report);
  expect(report.protocol).toMatchObject({ resources: 1, prompts: 1 });
  expect(report.protocol.steps).toBeGreaterThan(20);
});

test("a sound server on Python's FastMCP is clean", { tags: "slow" }, async ({ skip }) => {
  const python = process.env.TOOLSHAPE_PYTHON;
  skip(!python, "set TOOLSHAPE_PYTHON to an interpreter that has the mcp package");
  expectCleanRun(await project().json("run", "--", python, join(ROOT, "apps/examples/python/server.py")));
});

test("a server can be taken from an mcpServers file", async () => {
  const mcpServers = {
    other: { command: "missing" },
    sums: { command: "node", args: [sdkServer("v1-high-level")] },
  };
  expectCleanRun(
    await project({ ".mcp.json": { mcpServers } }).json(
      "run",
      "--case",
      "valid-object",
      "--mcp-config",
      ".mcp.json",
      "--server",
      "sums",
    ),
  );
});
