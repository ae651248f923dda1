import { spawnSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { describe, expect, test } from "vitest";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { errorsOf, project, ROOT } from "./project.js";
import { labelsOf, lineAt, NODES, QUICK } from "./runtimes.js";

const hasBubblewrap = spawnSync("bwrap", ["--help"], { encoding: "utf8" }).stdout?.includes("--overlay-src");

const PARTS = `
const N = { n: { type: "integer" } };
const refuse = (words) => ({ ...text(words), isError: true });
const masked = (run) => async (input) => {
  try {
    return await run(input);
  } catch {
    return refuse("Something went wrong");
  }
};
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
const find = (n) => (n < 0 ? undefined : { name: "a" });`;

/** Each fault has a label at its line, and no other tool has one. */
const FAULTS_AND_TWINS = bareServer(`${PARTS}
tool("masked", N, masked(({ n }) => find(n).name)); // masked
tool("after_await", N, masked(async ({ n }) => {
  await pause(0);
  return find(n).name; // after await
}));
tool("wrapped", N, ({ n }) => {
  try {
    const found = find(n);
    return found.name; // wrapped
  } catch {
    throw new Error("The lookup did not work out");
  }
});
tool("misuse", N, masked(({ n }) => Buffer.byteLength(find(n)?.name))); // misuse of Node
tool("two_lines", N, ({ n }) => {
  if (n === 0) return find(-1).name; // first of two
  return find(n).name; // second of two
});
const nameOf = (n) => find(n).name; // shared
tool("shares_a", N, ({ n }) => nameOf(n));
tool("shares_b", N, ({ n }) => nameOf(n));

const WORDS = "Cannot read properties of undefined (reading 'name')";
tool("throws", N, ({ n }) => { if (n < 0) throw new TypeError(WORDS); });
tool("throws_masked", N, masked(({ n }) => { if (n < 0) throw new TypeError(WORDS); }));
tool("rejects", N, ({ n }) => (n < 0 ? Promise.reject(new TypeError(WORDS)) : "ok"));
tool("rejects_later", N, masked(({ n }) => new Promise((resolve, reject) => setTimeout(() => (n < 0 ? reject(new TypeError(WORDS)) : resolve())))));
tool("returns", N, ({ n }) => (n < 0 ? refuse(WORDS) : "ok"));
tool("handles", N, ({ n }) => { try { return find(n).name; } catch { return "nobody"; } });
tool("handles_then_refuses", N, masked(({ n }) => {
  try { find(n).name; } catch {}
  if (n < 0) throw new Error("no");
}));
tool("checks_by_trying", N, ({ n }) => {
  try { "a".repeat(Math.min(n, 1)); } catch { return refuse("Zahl zu klein"); }
});
tool("evaluates", N, masked(({ n }) => n < 0 && new Function("nothing.a")()));
tool("handles_after_await", N, async ({ n }) => {
  const name = await (async () => (await pause(0), find(n).name))().catch(() => null);
  return name ?? refuse("Nobody there");
});
tool("passes_on", N, masked(({ n }) => n < 0 && fs.readFileSync("nothing.txt")));
tool("bad_url", N, masked(({ n }) => n < 0 && new URL("x")));
tool("bad_zone", N, ({ n }) => n < 0 && new Date().toLocaleString("en", { timeZone: "x" }));
tool("throws_often", N, ({ n }) => { for (let i = 0; i < 20000 && n === 0; i++) try { null.a; } catch {} });`);

const STOPS = bareServer(`${PARTS}
tool("exits", N, ({ n }) => { if (n === -1) process.exit(3); }); // exits
tool("dies", N, ({ n }) => n === -1 && new Promise(() => setTimeout(() => find(n).name))); // dies
tool("spins", N, ({ n }) => {
  const limit = n;
  while (limit === -1) find(limit); // spins
});
tool("backtracks", N, ({ n }) => n === -1 && /^(a+)+$/.test("a".repeat(50) + "!")); // backtracks
tool("waits", N, ({ n }) => n === -1 && new Promise(() => {}));`);

describe.each(NODES)("in Node %s", { tags: "slow" }, (_, node) => {
  test("each fault is found at its line whatever the reply says, and no refusal is", async () => {
    const here = project({ "server.mjs": FAULTS_AND_TWINS });
    const report = await here.json("run", ...QUICK, "--", node, "server.mjs");
    expect(labelsOf(here, report).map(([, label]) => label)).toEqual([
      "after await",
      "first of two",
      "masked",
      "misuse of Node",
      "second of two",
      "shared",
      "wrapped",
    ]);
    expect(new Set(report.findings.map(({ fingerprint }) => fingerprint)).size).toBe(report.findings.length);
    expect(report.notes).toEqual([]);
  });

  test("a crash has its line, and so has a hang that spins", async () => {
    const here = project({ "server.mjs": STOPS });
    const report = await here.json(
      "run",
      ...QUICK,
      "--timeout",
      "700",
      "--case",
      "*negative*",
      "--",
      node,
      "server.mjs",
    );
    expect(labelsOf(here, report)).toEqual([
      ["crash", "dies"],
      ["crash", "exits"],
      ["hang", undefined],
      ["hang", "backtracks"],
      ["hang", "spins"],
    ]);
  });
});

const TYPESCRIPT = `
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

interface User {
  name: string;
}

const server = new McpServer({ name: "users", version: "1" });
const users: Record<number, User> = { 1: { name: "a" } };

function register(name: string, run: (id: number) => string): void {
  server.registerTool(name, { inputSchema: { id: z.number() }, annotations: { readOnlyHint: true } }, ({ id }) => {
    try {
      return { content: [{ type: "text", text: run(id) }] };
    } catch (error) {
      return { isError: true, content: [{ type: "text", text: name === "twin" ? String(error) : "Something went wrong" }] };
    }
  });
}

function exportAll(): string {
  const all = Object.values(users);
  return all.map(({ name }) => name).join();
}

register("faulty", (id) => {
  const user = users[id] as User;
  return user.name; // the fault
});
register("twin", (id) => {
  if (!users[id]) throw new TypeError("Cannot read properties of undefined (reading 'name')");
  return id === 77.5 ? exportAll() : "a";
});
void server.connect(new StdioServerTransport());
`;

function typescriptProject(files = {}) {
  const here = project({ "src/server.ts": TYPESCRIPT, ...files });
  symlinkSync(join(ROOT, "apps/examples/node_modules"), here.path("node_modules"));
  return here;
}

function expectTheFault(here, report) {
  expect(labelsOf(here, report)).toEqual([["internal-error", "the fault"]]);
  expect(report.coverage.files.map(({ file }) => file)).toEqual(["src/server.ts"]);
  expect(report.coverage.largestMissed[0]).toMatchObject({ file: "src/server.ts", to: 25 });
}

test.each(NODES)(
  "TypeScript under tsx is shown at its own line, in Node %s",
  { tags: "slow" },
  async (_, node) => {
    const here = typescriptProject({ "package.json": { type: "module" } });
    const tsx = "node_modules/tsx/dist/cli.mjs";
    expectTheFault(here, await here.json("run", ...QUICK, "--", node, tsx, "src/server.ts"));
  },
);

test("so is a minified bundle with a source map, through npm run", { tags: "slow" }, async () => {
  const here = typescriptProject({ "package.json": { scripts: { start: "node dist/server.js" } } });
  const options = { bundle: true, minify: true, sourcemap: true, platform: "node" } as const;
  buildSync({ ...options, entryPoints: [here.path("src/server.ts")], outdir: here.path("dist") });
  expectTheFault(here, await here.json("run", ...QUICK, "--", "npm", "run", "--silent", "start"));
});

const ONE_FAULT = `${PARTS}
tool("get", N, masked(({ n }) => {
  const apiToken = process.env.API_TOKEN ?? "hunter2-hunter2";
  return find(n).name; // <b>the fault</b>
}));`;

test("the terminal and the page show the line without its secrets, and SARIF points at it", async () => {
  const here = project({ "server.mjs": bareServer(ONE_FAULT) });
  const files = ["--html", "a.html", "--sarif", "a.sarif", "--report", "a.json"];
  const { stdout } = await here.toolshape("run", ...QUICK, ...files, ...SERVER);
  const [finding] = errorsOf(JSON.parse(here.read("a.json")));
  const { line } = finding.source;
  expect(stdout).toContain(`> ${line} |   return find(n).name; // <b>the fault</b>\n`);
  expect(stdout).toContain(`  ${line - 1} |   const apiToken = `);
  expect(here.read("a.html")).toContain("return find(n).name; // &#60;b&#62;the fault");
  const [{ locations }] = JSON.parse(here.read("a.sarif")).runs[0].results;
  expect(locations[0].physicalLocation).toMatchObject({
    artifactLocation: { uri: "server.mjs" },
    region: { startLine: line },
  });
  expect([stdout, ...["a.html", "a.sarif", "a.json"].map(here.read)].join()).not.toContain("hunter2");

  expect((await here.json("replay", "a.json", ...SERVER)).findings[0].status).toBe("remains");
  const without = await here.json("run", ...QUICK, "--no-instrument", ...SERVER);
  expect([errorsOf(without), without.coverage, without.notes]).toEqual([[], undefined, []]);
});

test("fingerprints do not move with the lines, and the first is the one seen from outside", {
  tags: "slow",
}, async () => {
  const only = ["--tool", "two_lines", "--tool", "shares_*", ...QUICK];
  const here = project({ "server.mjs": FAULTS_AND_TWINS });
  const fingerprints = async (...flags) =>
    errorsOf(await here.json("run", ...only, ...flags, ...SERVER)).map(({ fingerprint }) => fingerprint);
  const before = await fingerprints();
  expect(before).toHaveLength(3);
  expect(await fingerprints("--no-instrument", "--baseline", "outside.json")).toContain(before[1]);
  here.write("server.mjs", `\n\n// Moved.\n${FAULTS_AND_TWINS}`);
  expect(await fingerprints()).toEqual(before);
  const compared = await here.json(
    "run",
    ...only,
    "--baseline",
    "outside.json",
    "--fail-on",
    "regression",
    ...SERVER,
  );
  expect(compared.code).toBe(0);
});

test("with calls in flight together, an exception lands on the call that raised it", {
  tags: "slow",
}, async () => {
  const body = `${PARTS}
for (const name of ["get_a", "get_b"])
  tool(name, { ...N, s: TEXT }, async ({ n, s }) => {
    await pause(40);
    try {
      if (s !== "example") throw new Error("no");
      if (name === "get_a") return find(n).name;
      return find(n).name.trim();
    } catch {
      throw new Error("The lookup did not work out");
    }
  });`;
  const here = project({ "server.mjs": bareServer(body) });
  const report = await here.json("run", ...QUICK, "--workers", "16", ...SERVER);
  const findings = errorsOf(report);
  const blamed = report.results.filter(({ name }) => findings.some(({ cases }) => cases.includes(name)));
  expect(blamed.filter(({ value: { n, s } }) => !(n < 0 && s === "example"))).toEqual([]);
  expect(
    findings.map((each) => [each.toolName, lineAt(here, each).includes("trim"), each.needsEarlierCalls]),
  ).toEqual([
    ["get_a", false, undefined],
    ["get_b", true, undefined],
  ]);
  expect(report.notes).toEqual([]);
});

test("a server that is installed has its place too", { tags: "slow" }, async () => {
  const here = project({ "node_modules/@a/b/index.mjs": bareServer(ONE_FAULT) });
  const report = await here.json("run", ...QUICK, "--", "node", "node_modules/@a/b/index.mjs");
  expect(lineAt(here, errorsOf(report)[0])).toContain("the fault");
});

test.skipIf(!hasBubblewrap)("it works in the sandbox", { tags: "slow" }, async () => {
  const here = project({ "server.mjs": bareServer(ONE_FAULT) });
  const report = await here.json("run", "--sandbox", ...QUICK, ...SERVER);
  expect(lineAt(here, errorsOf(report)[0])).toContain("the fault");
  expect(report.coverage.reachedLines).toBeGreaterThan(5);
});

test("it works beside a session", { tags: "slow" }, async () => {
  const here = project({ "server.mjs": bareServer(ONE_FAULT) });
  for (const flag of ["--record-session", "--session"]) {
    const report = await here.json("run", flag, "session.json", ...QUICK, ...SERVER);
    expect(lineAt(here, errorsOf(report)[0])).toContain("the fault");
  }
});

test("the server keeps its own NODE_OPTIONS, and sees no trace of the preload and no debugging port", async () => {
  const body = `
import { url } from "node:inspector";
tool("get", {}, () => { debugger; fs.writeFileSync("seen.json", JSON.stringify([globalThis.own, url(), process.env])); });`;
  const here = project({ "server.mjs": bareServer(body), "own.cjs": "globalThis.own = 1" });
  await here.json("run", "--all-tools", "--env", "NODE_OPTIONS=--require ./own.cjs", ...QUICK, ...SERVER);
  const [own, url, env] = JSON.parse(here.read("seen.json"));
  expect([own, url, env.NODE_OPTIONS]).toEqual([1, null, "--require ./own.cjs"]);
  expect(JSON.stringify(env)).not.toContain("toolshape-inside");
});

test.each([
  ["drops NODE_OPTIONS", "unset NODE_OPTIONS; exec node server.mjs"],
  [
    "does not start with it",
    'test -z "$NODE_OPTIONS" && exec node server.mjs; echo "bad: $NODE_OPTIONS" >&2',
  ],
])("a server that %s is tested from outside, with a note", { tags: "slow" }, async (_, script) => {
  const here = project({ "server.mjs": bareServer(`${PARTS}\ntool("get", N, ({ n }) => find(n).name);`) });
  const report = await here.json("run", ...QUICK, "--", "sh", "-c", script);
  expect(errorsOf(report)).toMatchObject([{ check: "internal-error" }]);
  expect(report.notes).toEqual([{ message: expect.stringContaining("could not see inside the server") }]);
});

describe("strings from the source", { tags: "slow" }, () => {
  const sent = (here) => JSON.stringify(callsIn(here));

  test("get into a tool, unless they are secret or harmful", async () => {
    const body = `
const MODES = new Set(["magic"]);
const ADMIN_PASSWORD = "letmein";
tool("open", { mode: TEXT, word: TEXT }, ({ mode: m, word }) => {
  if (m === ADMIN_PASSWORD || m === "rm -rf x" || m === "http://real.example.com" || m === "a1b2c3d4e5f6a7b8c9d0e1f2") return;
  if (!MODES.has(m)) throw new Error("no");
  switch (word) {
    case "sesame": return "in";
    default: throw new Error("still no");
  }
});`;
    const here = project({ "server.mjs": bareServer(body) });
    const report = await here.json("run", ...QUICK, "--fuzz", "100", "--seed", "1", ...SERVER);
    expect(report.results[0]).toMatchObject({
      value: { mode: "magic", word: "sesame" },
      classification: "success",
    });
    expect(sent(here)).not.toMatch(/letmein|rm -rf|real\.example|a1b2c3d4/);
  });

  test("are values for --fuzz, and a finding's rerun gets the same", async () => {
    const body = `tool("get", { mode: TEXT }, (input) => (input.mode === "magic" ? input.nothing.length : "ok"));`;
    const here = project({ "server.mjs": bareServer(body) });
    const [finding] = errorsOf(await here.json("run", ...QUICK, "--fuzz", "30", "--seed", "1", ...SERVER));
    expect(finding.input).toEqual({ mode: "magic" });
    expect((await here.shell(finding.reproduce)).code).toBe(1);
  });
});
