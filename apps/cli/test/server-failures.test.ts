import { once } from "node:events";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { testTarget } from "@toolshape/harness";
import { createServerTarget } from "@toolshape/mcp";
import { expect, onTestFinished, test } from "vitest";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { errorsOf, outline, project } from "./project.js";

const serving = (body: string, more = {}) => project({ "server.mjs": bareServer(body), ...more });
const QUICK = ["--no-builtin-packs", ...SERVER];
const CASES = ["--phases", "cases", ...QUICK];

test("the plain input goes first, a call has no arguments, and none has anything but an object", {
  tags: "slow",
}, async () => {
  const here = serving('tool("get_a", { q: TEXT }, () => "a");');
  await here.json("run", ...SERVER);
  const inputs = callsIn(here).map(({ input }) => input);
  expect(inputs[0]).toEqual({ q: "example" });
  expect(
    inputs.filter((input) => input?.constructor !== Object && !Object.hasOwn(input ?? {}, "constructor")),
  ).toEqual([undefined]);
});

test("a crash is confirmed, the run goes on, and its command reproduces it", async () => {
  const here = serving(
    `tool("get_a", { q: TEXT }, ({ q }) => (q === "constructor" ? process.exit(7) : "a")); tool("get_b", { q: TEXT }, () => "b");`,
  );
  const report = await here.json("run", ...CASES);
  expect(report.findings).toMatchObject([
    { check: "crash", toolName: "get_a", path: "/q", message: expect.stringContaining("7") },
  ]);
  expect(report.tools[1].reach.validAccepted).toBeGreaterThan(5);
  expect((await here.shell(report.findings[0].reproduce)).code).toBe(1);
});

test.each([0, 40])(
  "a crash %i ms after a reply is blamed on the call that caused it",
  { tags: "slow" },
  async (delay) => {
    const here = serving(`
    tool("get_a", { q: TEXT }, ({ q }) => { if (q === "constructor") setTimeout(() => { throw new Error("late"); }, ${delay}); });
    tool("get_b", { q: TEXT }, () => "b");`);
    const report = await here.json("run", ...CASES);
    expect(report.findings).toMatchObject([
      { check: "crash", toolName: "get_a", cases: ["boundary-q-constructor"] },
    ]);
    expect(report.findings[0].needsEarlierCalls).toBeUndefined();
    expect(report.summary.crash).toBe(1);
  },
);

test("a crash after the very last reply is still seen", { tags: "slow" }, async () => {
  const here = serving('tool("get_a", {}, () => { setTimeout(() => process.exit(1), 30); });');
  const report = await here.json("run", "--case", "valid-object", ...QUICK);
  expect(report.findings).toMatchObject([{ check: "crash", message: expect.stringContaining("just after") }]);
});

test("a crash that needs the calls before it is reported, and says so", { tags: "slow" }, async () => {
  const here = serving(
    'let calls = 0; tool("get_a", { q: TEXT }, () => { if (++calls === 9) process.exit(1); });',
  );
  expect((await here.json("run", ...CASES)).findings).toMatchObject([
    { check: "crash", needsEarlierCalls: true },
  ]);
});

test("repeated timeouts stop their property with a note, and the others are still tested", async () => {
  const here = serving(
    'tool("get_a", { q: TEXT, n: { type: "integer" } }, ({ q }) => (q === "example" ? "a" : new Promise(() => {})));',
  );
  const report = await here.json("run", "--timeout", "1000", ...QUICK);
  expect(outline(report.findings)).toEqual(["hang get_a /q"]);
  expect(
    report.results.filter(({ path, classification }) => path === "/q" && classification === "hang"),
  ).toHaveLength(2);
  expect(report.notes).toEqual([
    { toolName: "get_a", message: expect.stringContaining("Stopped testing /q") },
  ]);
  expect(report.results.map(({ name }) => name)).toContain("wrong-type-n");
});

test("noise at start-up, and noise that all tools share, are each said once", { tags: "slow" }, async () => {
  const here = serving(`console.log("starting");
    for (const name of ["get_a", "get_b", "get_c"]) tool(name, {}, () => console.log("handling call to " + name));`);
  const { findings } = await here.json("run", "--baseline", "base.json", ...QUICK);
  expect(outline(findings)).toEqual(["stdout-noise", "stdout-noise"]);
  expect(findings[1].sharedBy.map(({ toolName }) => toolName)).toEqual(["get_a", "get_b", "get_c"]);
  const narrowed = await here.json(
    "run",
    "--tool",
    "get_b",
    "--baseline",
    "base.json",
    "--fail-on",
    "regression",
    ...QUICK,
  );
  expect(narrowed).toMatchObject({ code: 0, baselineDiff: { newFindings: [], removed: [] } });
});

test("a mis-sent value is compared only where replies are stable", { tags: "slow" }, async () => {
  const flag = '{ on: { type: "boolean" } }';
  const guard =
    'if (!["true", "false"].includes(String(on)) || Array.isArray(on)) throw new Error("bad flag");';
  const here = serving(`let calls = 0;
    tool("get_truthy", ${flag}, ({ on }) => { ${guard} return { on, mode: on ? "loud" : "quiet" }; }, { unchecked: true });
    tool("get_parsed", ${flag}, ({ on }) => { ${guard} return { on, mode: String(on) === "true" ? "loud" : "quiet" }; }, { unchecked: true });
    tool("get_moving", ${flag}, ({ on }) => { ${guard} return ++calls % 3 ? "loud" : "quiet"; }, { unchecked: true });`);
  expect(outline(errorsOf(await here.json("run", ...QUICK)))).toEqual(["meaning-changed get_truthy /on"]);
  expect(
    outline(errorsOf(await here.json("run", "--policy", "strict", "--tool", "get_parsed", ...QUICK))),
  ).toEqual(["accepted-invalid get_parsed /on"]);
});

test("an effect that comes after the reply is still proved", async () => {
  const here = serving(`import { execSync } from "node:child_process";
    tool("get_a", { q: TEXT }, ({ q }) => { setTimeout(() => { try { execSync("echo " + q, { stdio: "ignore" }); } catch {} }, 50); });`);
  const report = await here.json("run", "--case", "*shell-file", ...SERVER);
  expect(report.findings).toMatchObject([
    { check: "command-injection", evidence: "a file appeared in the canary folder" },
  ]);
});

test("--dry-run calls nothing", async () => {
  const here = serving(
    'tool("get_a", { q: TEXT }, () => "a"); tool("wipe", {}, () => "gone", { annotations: {} });',
  );
  const { code, stdout } = await here.toolshape("run", "--dry-run", ...SERVER);
  expect(code).toBe(0);
  expect(stdout).toMatch(/get_a +\d+ case[\s\S]*valid-object[\s\S]*wipe +not called/);
  expect(callsIn(here)).toEqual([]);
});

test("a tool's name stays text in its reproduce command", { tags: "slow" }, async () => {
  const name = "get $(touch pwned) 'a' \u001b[31m`touch pwned`";
  const here = serving(`tool(${JSON.stringify(name)}, {}, () => null.x);`);
  const [{ reproduce }] = (await here.json("run", ...CASES)).findings;
  const { code, stdout } = await here.shell(reproduce);
  expect(code).toBe(1);
  expect(reproduce + stdout).not.toContain("\u001b");
  expect(here.has("pwned")).toBe(false);
});

test("ignore takes a finding out with its reason, and an entry that matches nothing is reported", async () => {
  const ignore = [
    { check: "internal-error", tool: "get_a", reason: "known" },
    { check: "ssrf", reason: "stale" },
  ];
  const report = await serving('tool("get_a", { q: TEXT }, ({ q }) => q.match(/./)[0]);', {
    "toolshape.config.json": { ignore },
  }).json("run", ...QUICK);
  expect(report).toMatchObject({
    code: 0,
    findings: [],
    ignored: [{ reason: "known", finding: { check: "internal-error" } }],
  });
  expect(report.notes).toEqual([{ message: expect.stringMatching(/"ssrf" matches no finding/) }]);
});

test("a reply nested 20,000 deep is judged and compared like any other", { tags: "slow" }, async () => {
  const here = serving(`const write = process.stdout.write.bind(process.stdout);
    process.stdout.write = (line) => write(line.replace('"DEEP"', "[".repeat(20000) + Math.random() + "]".repeat(20000)));
    tool("get_a", {}, () => ({ content: [{ type: "text" }], structuredContent: { deep: "DEEP" } }), { outputSchema: { type: "object", required: ["other"] } });`);
  const report = await here.json("run", "--determinism", ...QUICK);
  expect(outline(report.findings)).toEqual(["malformed-result get_a", "output-schema get_a"]);
  expect(report.determinism.conclusion).toBe("nondeterministic");
});

test("a server on another machine gets no probe that needs the canary, and the report says so", async () => {
  const { folder } = serving('tool("get_a", { q: TEXT }, () => "a");');
  const target = createServerTarget({ command: process.execPath, args: ["server.mjs"], cwd: folder });
  const { results, notes } = await testTarget({ ...target, local: false });
  const placeholders = JSON.stringify(results).match(/<canary-[a-z-]+>/g);
  expect(new Set(placeholders)).toEqual(new Set(["<canary-number>"]));
  expect(notes).toContainEqual({ message: expect.stringMatching(/canary.*not on this machine/) });
});

test("progress and colour appear on a terminal, and not in a pipe or under NO_COLOR", async ({ skip }) => {
  const here = serving('tool("get_a", { q: TEXT }, () => new Promise((done) => setTimeout(done, 20)));');
  skip((await here.shell("script --version")).code !== 0, "needs script from util-linux");
  const run = `toolshape run ${QUICK.join(" ")}`;
  const onTerminal = async (env) =>
    (await here.shell(`env -u NO_COLOR TERM=xterm ${env} script -qec "${run}" /dev/null </dev/null`)).stdout;
  const coloured = await onTerminal("");
  expect(coloured).toMatch(/0\/1 tools?, \d+\/\d+ cases.*get_a/);
  expect(coloured).toContain("\u001b[32m");
  expect(await onTerminal("NO_COLOR=1")).not.toContain("\u001b[32m");
  expect(await here.shell(run)).toEqual({
    code: 0,
    stderr: "",
    stdout: expect.not.stringContaining("\u001b"),
  });
});

test("probes reach code behind a switch, and code that wants a URL", async () => {
  const here = serving(`import { execSync } from "node:child_process";
    const echo = (word) => String(execSync("echo " + word, { stdio: ["ignore", "pipe", "ignore"] }));
    tool("get_a", { q: TEXT, mode: { type: "string", enum: ["new", "old"] } }, ({ q, mode }) => (mode === "old" ? echo(q) : q));
    tool("get_b", { link: { type: "string", format: "uri" } }, ({ link }) => (new URL(link).protocol === "https:" ? echo(link) : "no"));`);
  const { findings } = await here.json("run", ...SERVER);
  expect(outline(findings.filter(({ check }) => check === "command-injection"))).toEqual([
    "command-injection get_a /q",
    "command-injection get_b /link",
  ]);
});

test("a wait that the input asks for, within the schema's maximum, is no hang", {
  tags: "slow",
}, async () => {
  const here =
    serving(`tool("get_later", { seconds: { type: "integer", minimum: 0, maximum: 60 } }, ({ seconds }) => {
    if (seconds < 0 || seconds > 60) throw new Error("out of range");
    return new Promise((done) => setTimeout(done, seconds * 1000));
  });`);
  const report = await here.json("run", "--timeout", "1500", "--case", "*maximum*", ...QUICK);
  expect(report).toMatchObject({ findings: [], notes: [{ message: expect.stringContaining("--timeout") }] });
});

test("an error that an earlier call prepared says so, and replay does not call it mended", {
  tags: "slow",
}, async () => {
  const here = serving(`let table = {};
    tool("get_a", { n: { type: "integer" } }, ({ n }) => { if (n < 0) table = null; });
    tool("get_b", { q: TEXT }, () => table.row);`);
  const { findings } = await here.json("run", "--report", "report.json", ...CASES);
  expect(findings).toMatchObject([{ check: "internal-error", toolName: "get_b", needsEarlierCalls: true }]);
  expect((await here.shell(findings[0].reproduce)).code).toBe(1);
  expect((await here.json("replay", "report.json", ...SERVER)).findings[0].status).toBe("unchecked");
});

test("shrinking one bare exit does not slide into another", { tags: "slow" }, async () => {
  const here = serving(
    'tool("get_a", { q: TEXT, n: { type: "integer" } }, ({ q, n }) => (q === "" || n < 0) && process.exit(1));',
  );
  // Seen from inside, one line is one finding.
  const { findings } = await here.json("run", "--no-instrument", ...CASES);
  expect(findings.map(({ path, input }) => [path, input.q === "", input.n < 0]).sort()).toEqual([
    ["/n", false, true],
    ["/q", true, false],
  ]);
});

test("a nested property that nothing validates is one finding", { tags: "slow" }, async () => {
  const here = serving(
    'tool("get_a", { filter: { type: "object", properties: { a: TEXT, b: TEXT, c: TEXT, d: TEXT, e: TEXT } } }, () => "a");',
  );
  expect(outline(errorsOf(await here.json("run", ...QUICK)))).toEqual(["accepted-invalid get_a /filter/a"]);
});

test.each([
  [500, 1, /internal-error[\s\S]*HTTP 500/],
  [401, 2, /could not finish[\s\S]*--header[\s\S]*INCONCLUSIVE/],
])("a bare HTTP %i part way through a run does not pass", { tags: "slow" }, async (status, code, message) => {
  const tools = [{ name: "get_a", inputSchema: { type: "object", properties: { q: { type: "string" } } } }];
  const results = {
    initialize: { protocolVersion: "2025-06-18", capabilities: { tools: {} } },
    "tools/list": { tools },
  };
  const server = createServer(async (request, response) => {
    const { id, method, params } = (await json(request).catch(() => null)) ?? {};
    const q = params?.arguments?.q ?? "";
    if (id === undefined || q === "constructor")
      return response.writeHead(id === undefined ? 202 : status).end();
    const result =
      method === "tools/call" ? { content: [], isError: typeof q !== "string" } : results[method];
    const answer = result ? { result } : { error: { code: -32601, message: "Method not found" } };
    response
      .writeHead(200, { "content-type": "application/json" })
      .end(JSON.stringify({ jsonrpc: "2.0", id, ...answer }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close());
  const run = await project().toolshape("run", "--url", `http://127.0.0.1:${server.address().port}/`);
  expect([run.code, run.stdout + run.stderr]).toEqual([code, expect.stringMatching(message)]);
});

test("a run that gets into no tool is inconclusive in every report, and exits 2 after writing them", async () => {
  const here = project({
    "server.mjs": bareServer(
      `tool("get_a", { q: TEXT }, () => { throw new Error("the upstream is down"); });`,
    ),
  });
  const files = ["--report", "r.json", "--junit", "r.xml", "--markdown", "r.md", "--html", "r.html"];
  const { code, stdout } = await here.toolshape("run", "--fail-on", "never", ...files, ...QUICK);
  expect([code, stdout]).toEqual([2, expect.stringMatching(/the upstream is down[\s\S]*INCONCLUSIVE/)]);
  expect(JSON.parse(here.read("r.json"))).toMatchObject({ verdict: "inconclusive", pass: false });
  expect(here.read("r.xml")).toMatch(/<(?:error|failure) [^>]*No tool accepted a valid input/);
  for (const file of ["r.md", "r.html"]) expect(here.read(file)).toMatch(/inconclusive/i);
});
