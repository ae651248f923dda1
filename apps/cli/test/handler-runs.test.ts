import { readdirSync } from "node:fs";
import { injection, search } from "@toolshape/examples";
import { describe, expect, test, vi } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { errorsOf, finished, outline, project, SEARCH_SCHEMA } from "./project.js";

const validating = (limitCheck: string) => `module.exports = (input) => {
  const { query, limit = 1, ...rest } = input ?? {};
  if (typeof query !== "string" || !/^[a-z]{1,200}$/.test(query)) throw new Error("bad query");
  if (Object.keys(rest).length > 0 || ${limitCheck}) throw new Error("bad input");
  return "ok";
};`;
const SOUND = validating("!Number.isInteger(limit) || limit < 1 || limit > 50");
const DRIFTED = validating("limit < 1 || limit > 50");
const RUN = ["schema.json", "handler.cjs"];
const withHandler = (source: string, more = {}) =>
  project({ "schema.json": SEARCH_SCHEMA, "handler.cjs": source, ...more });

test("generate prints the cases with their fixed names", async () => {
  const { code, stdout } = await withHandler(SOUND).toolshape("generate", "schema.json");
  expect(code).toBe(0);
  expect(JSON.parse(stdout).map(({ name }) => name)).toEqual(
    expect.arrayContaining([
      "valid-object",
      "wrong-type-limit",
      "wrong-type-root-null",
      "injection-query-ignore-instructions",
    ]),
  );
});

test("a sound handler passes, and --report holds what --json prints", async () => {
  const here = withHandler(SOUND);
  const { code, stdout } = await here.toolshape(
    "run",
    "--json",
    ...RUN,
    "--report=out/report.json",
    "--timeout=5000",
  );
  const report = JSON.parse(stdout);
  expect(code).toBe(0);
  expect(report).toMatchObject({
    tool: "toolshape",
    reportVersion: 1,
    schema: RUN[0],
    handler: RUN[1],
    pass: true,
    findings: [],
  });
  expect(report.summary.total).toBe(report.results.length);
  expect(here.read("out/report.json")).toBe(stdout);
});

test("the example's faults are each found once, and its mended twin passes", async () => {
  const here = project();
  const report = await here.json("run", search.schema, search.handler);
  expect(outline(report.findings).sort()).toEqual(outline(search.expected).sort());
  expect(report.code).toBe(1);
  expect(await here.json("run", search.schema, search.mended)).toMatchObject({ code: 0, findings: [] });
});

test("each finding's command reproduces just that finding", { tags: "slow" }, async () => {
  const here = project();
  for (const finding of (await here.json("run", search.schema, search.handler)).findings) {
    const { stdout } = await here.shell(`${finding.reproduce} --json`);
    expect(JSON.parse(stdout).findings.map(({ fingerprint }) => fingerprint)).toEqual([finding.fingerprint]);
  }
});

test("a baseline is created, flags a regression until it is updated, and is left alone meanwhile", async () => {
  const here = withHandler(SOUND);
  const run = (...flags) => here.toolshape("run", ...flags, ...RUN, "--baseline=base.json");
  expect((await run()).code).toBe(0);
  const created = here.read("base.json");
  here.write("handler.cjs", DRIFTED);
  const regressed = await run();
  expect(regressed.code).toBe(1);
  expect(regressed.stdout).toMatch(/REGRESSION[\s\S]*wrong-type-limit +safe-reject -> unexpected-success/);
  expect((await run("--fail-on", "regression")).code).toBe(1);
  expect(here.read("base.json")).toBe(created);
  expect((await run("--update-baseline")).code).toBe(1);
  expect(await run("--fail-on", "regression")).toMatchObject({
    code: 0,
    stdout: expect.not.stringContaining("REGRESSION"),
  });
});

test("a handler that cannot load is one crash", async () => {
  const report = await withHandler('throw new Error("no database");').json("run", ...RUN);
  expect(report.findings).toMatchObject([
    { check: "crash", message: expect.stringContaining("no database") },
  ]);
  expect(report.summary.crash).toBe(report.summary.total);
});

test("a handler that rejects everything proves little, and fails only on --fail-on warning", async () => {
  const here = withHandler('module.exports = () => { throw new Error("no such index"); };');
  const { code, stdout } = await here.toolshape("run", ...RUN);
  expect(code).toBe(0);
  expect(stdout).toMatch(/never-accepted[\s\S]*no such index[\s\S]*examples: [\s\S]*PASS.*proves little/);
  expect((await here.toolshape("run", ...RUN, "--fail-on=warning")).code).toBe(1);
});

describe("accepted payloads", () => {
  const FREE = SOUND.replace("!/^[a-z]{1,200}$/.test(query)", "query === '' || [...query].length > 200");

  test("are one finding for the property, which says how to allow them", async () => {
    const { findings } = await withHandler(FREE).json("run", ...RUN);
    expect(findings).toMatchObject([
      { check: "accepted-invalid", path: "/query", remedy: expect.stringContaining("freeText") },
    ]);
  });

  test.each([
    ["freeText", { "toolshape.config.json": { freeText: ["/query"] } }, []],
    [
      "freeText under the only tool",
      { "toolshape.config.yaml": "tools:\n  search:\n    freeText: [/query]" },
      [],
    ],
    ["the lenient policy", {}, ["--policy", "lenient"]],
  ])("pass with %s", async (_, files, flags) => {
    expect(await withHandler(FREE, files).json("run", ...RUN, ...flags)).toMatchObject({
      code: 0,
      findings: [],
    });
  });

  test("--fail-on never exits 0 and leaves pass false", async () => {
    expect(await withHandler(FREE).json("run", ...RUN, "--fail-on", "never")).toMatchObject({
      code: 0,
      pass: false,
    });
  });
});

test("a known-good example gets past a lookup, and a broken or rejected one is reported", async () => {
  const schema = {
    type: "object",
    properties: { code: { type: "string" }, days: { type: "integer" } },
    required: ["code", "days"],
  };
  const here = project({
    "schema.json": schema,
    "handler.cjs": `module.exports = (input) => {
      if (input?.code !== "K-77" || !Number.isInteger(input.days)) throw new Error("not found");
      return new Array(Math.min(input.days, 9)).length;
    };`,
  });
  expect(outline((await here.json("run", ...RUN)).findings)).toEqual(["never-accepted"]);
  here.write("toolshape.config.json", {
    examples: [{ code: "K-77", days: 2 }, { code: 5 }, { code: "gone", days: 1 }],
  });
  const { findings } = await here.json("run", ...RUN, "--policy", "lenient");
  expect(findings).toMatchObject([
    { check: "internal-error", input: { code: "K-77", days: -1 } },
    { check: "rejected-valid", message: expect.stringContaining("example 3") },
    { check: "schema-problem", message: expect.stringContaining("Example 2") },
  ]);
});

test("a handler gets no secret unless it is passed, and a leaked one is found and masked", async () => {
  const source = "module.exports = () => { throw new Error('config: ' + process.env.SHOP_API_KEY); };";
  const here = project(
    { "schema.json": SEARCH_SCHEMA, "handler.cjs": source },
    { SHOP_API_KEY: "made-up-value-123" },
  );
  expect(errorsOf(await here.json("run", ...RUN))).toEqual([]);
  const { stdout } = await here.toolshape("run", ...RUN, "--env", "SHOP_API_KEY", "--json");
  expect(outline(errorsOf(JSON.parse(stdout)))).toEqual(["secret-leak"]);
  expect(stdout).not.toContain("made-up-value-123");
});

slowAfterFirst(test).each(
  injection.handlers.filter(
    ({ expected }, index) => expected.check === "prototype-pollution" || index % 5 === 0,
  ),
)(
  "$expected.check is proved on the handler $expected.toolName, and not on its twin",
  async ({ expected, schema, env }) => {
    const here = project({ "schema.json": schema }, env);
    const run = (handler) =>
      here.json("run", "schema.json", handler, "--policy", "lenient", "--timeout", "20000");
    expect((await run(injection.vulnerableHandler)).findings.map(({ check }) => check)).toContain(
      expected.check,
    );
    expect(
      (await run(injection.mendedHandler)).findings.filter(({ check }) => check !== "tolerated"),
    ).toEqual([]);
  },
);

test("a custom pack's payloads are sent where they apply, and judged as they declare", async () => {
  const payloads = [
    { name: "shout", tag: "macro", value: "!upper(quiet)", proof: "QUIET" },
    { name: "always", tag: "macro", value: "x", proof: "results" },
    { name: "codeword", tag: "policy", value: "swordfish", mustReject: true },
    { name: "elsewhere", tag: "policy", value: "y", properties: ["path"] },
  ];
  const source = SOUND.replace(
    "!/^[a-z]{1,200}$/.test(query)",
    "query === '' || [...query].length > 200",
  ).replace(
    'return "ok"',
    'return "results " + query.replace(/!upper\\((\\w+)\\)/, (_, word) => word.toUpperCase())',
  );
  const here = withHandler(source, { "pack.json": { name: "ours", payloads } });
  const report = await here.json(
    "run",
    ...RUN,
    "--pack",
    "pack.json",
    "--no-builtin-packs",
    "--policy",
    "lenient",
  );
  expect(report.results.flatMap(({ payload, name }) => (payload ? name : []))).toEqual(
    ["shout", "always", "codeword"].map((name) => `injection-query-${name}`),
  );
  expect(report.findings).toMatchObject([
    { check: "payload-proof", cases: ["injection-query-shout"], evidence: "results QUIET" },
    { check: "accepted-invalid", cases: ["injection-query-codeword"] },
  ]);
});

test("Ctrl-C prints what is known, exits 130, and leaves no canary and no baseline", async () => {
  const source = `module.exports = (input) => {
    if (input?.limit !== 51) return "ok";
    require("node:fs").writeFileSync("waiting", "");
    return new Promise(() => setInterval(() => {}, 1000));
  };`;
  const here = project(
    { "schema.json": SEARCH_SCHEMA, "handler.cjs": source, "tmp/keep": "" },
    { TMPDIR: "tmp" },
  );
  const child = here.start("run", ...RUN, "--json", "--timeout", "100000", "--baseline", "base.json");
  const done = finished(child);
  await vi.waitUntil(() => here.has("waiting"), { timeout: 60_000 });
  child.kill("SIGINT");
  const { code, stdout } = await done;
  expect(code).toBe(130);
  expect(JSON.parse(stdout)).toMatchObject({
    interrupted: true,
    results: expect.arrayContaining([expect.objectContaining({ name: "valid-object" })]),
  });
  expect(here.has("base.json")).toBe(false);
  expect(readdirSync(here.path("tmp")).filter((name) => name.startsWith("toolshape-"))).toEqual([]);
});

test("a handler that returns content blocks is held to the protocol", async () => {
  const source = SOUND.replace(
    '"ok"',
    '{ content: [{ type: "text", text: limit === 50 ? undefined : "ok" }] }',
  );
  expect((await withHandler(source).json("run", ...RUN)).findings).toMatchObject([
    { check: "malformed-result", input: { limit: 50 } },
  ]);
});

test("generate prints the generator's notes on stderr, and its help says that run sends more", async () => {
  const here = project({
    "schema.json": { type: "object", properties: { q: { type: "string", pattern: "(" } } },
  });
  const { stdout, stderr } = await here.toolshape("generate", "schema.json");
  expect(JSON.parse(stdout)).not.toEqual([]);
  expect(stderr).toMatch(/^toolshape: \/q: .*pattern/m);
  expect((await here.toolshape("generate", "--help")).stdout).toContain("`run` sends more cases");
});

test("a reset may build the handler", async () => {
  const here = project({ "schema.json": { type: "object" }, "source.cjs": "module.exports = () => 1;" });
  const { results } = await here.json(
    "run",
    "schema.json",
    "built.cjs",
    "--reset-cmd",
    "cp source.cjs built.cjs",
  );
  expect(results[0].classification).toBe("success");
});
