import { parseSuite } from "@toolshape/suite";
import { describe, expect, test } from "vitest";
import { replayFindings, runSuite, runSuites, suiteFromReport, testTarget } from "../src/index.js";
import { crash, hang, INTEGER, refusal, result, scriptedServer, TEXT, tool, WRITES } from "./scripted.js";

const stored = (value) => JSON.parse(JSON.stringify(value));
const reportOf = async (tools, options = {}) => stored(await testTarget(scriptedServer(tools), options));
const suiteOf = (report, options) => parseSuite(stored(suiteFromReport(report, options).suite), "the suite");

async function statusesOn(tools, suite, options = {}) {
  const { cases } = await runSuite(scriptedServer(tools), suite, options);
  return cases.map(({ status }) => status);
}

const PAGES = { pages: { ...INTEGER, minimum: 0, maximum: 9 } };
const failingAtNine = (ending) => tool(PAGES, ({ pages }) => (pages === 9 ? ending() : "ok"));
const HANDLES = tool(PAGES, () => "ok");
const REFUSES_NINE = failingAtNine(() => refusal("Nine pages do not fit"));
const REFUSES_ALL = tool(PAGES, () => refusal("This tool is switched off"));
const BREAKS_AT_NINE = failingAtNine(() => undefined.length);

describe.concurrent.each([
  ["crash", failingAtNine(crash)],
  ["hang", failingAtNine(hang)],
  ["internal-error", BREAKS_AT_NINE],
  ["malformed-result", failingAtNine(() => result({ content: "nine" }))],
])("the case of a finding of %s", (check, faulty) => {
  test("passes only once the input is handled or refused, by a tool that still works", async () => {
    const suite = suiteOf(await reportOf({ get_a: faulty }));
    expect(suite.cases.map(({ id }) => id)).toEqual([`get_a/${check}/pages`]);
    const servers = {
      faulty: { get_a: faulty },
      handles: { get_a: HANDLES },
      refuses: { get_a: REFUSES_NINE },
      refusesAll: { get_a: REFUSES_ALL },
      gone: { get_b: HANDLES },
    };
    const passed = [];
    for (const [name, tools] of Object.entries(servers))
      if ((await runSuite(scriptedServer(tools), suite)).status === "passed") passed.push(name);
    expect(passed).toEqual(["handles", "refuses"]);
  });
});

test("a hang keeps the deadline that it was found with", async () => {
  const report = await reportOf({ get_a: failingAtNine(() => hang({ timeoutMs: 300 })) }, { timeoutMs: 300 });
  const target = scriptedServer({ get_a: HANDLES });
  const deadlines = new Set();
  const call = (request) => {
    if (request.kind === "tool") deadlines.add(request.timeoutMs);
    return target.call(request);
  };
  await runSuite({ ...target, call }, suiteOf(report));
  expect([...deadlines]).toEqual([300]);
});

describe.each([
  ["today's report", (report) => report],
  [
    "a report that holds only the first tool's input",
    (report) => JSON.parse(JSON.stringify(report, (key, value) => (key === "shownBy" ? undefined : value))),
  ],
])("a fault that tools share, in %s,", (_, aged) => {
  const faulty = tool({ name: TEXT }, () => "ok", { unchecked: true });
  const sound = tool({ name: TEXT }, () => "ok");

  test("is mended only once each of them is", async () => {
    const report = aged(await reportOf({ get_a: faulty, get_b: faulty, get_c: faulty }));
    expect(report.findings.filter(({ severity }) => severity === "error")).toHaveLength(1);
    const halfMended = { get_a: sound, get_b: faulty, get_c: sound };
    const { cases } = await runSuite(scriptedServer(halfMended), suiteOf(report));
    const toolsWith = (wanted) =>
      new Set(
        cases.filter(({ status }) => status === wanted).map(({ spec }) => spec.operation.finding.toolName),
      );
    expect([toolsWith("passed"), toolsWith("failed")]).toEqual([
      new Set(["get_a", "get_c"]),
      new Set(["get_b"]),
    ]);
    expect((await replayFindings(scriptedServer(halfMended), report)).pass).toBe(false);
    expect((await replayFindings(scriptedServer({ ...halfMended, get_b: sound }), report)).pass).toBe(true);
  });
});

test("a case calls the writing tool that it names, and no other, unless the config skips it", async () => {
  const writing = ({ run }) => tool(PAGES, run, { annotations: WRITES });
  const suite = suiteOf(await reportOf({ print: writing(BREAKS_AT_NINE) }, { allTools: true }));
  const target = scriptedServer({ print: writing(HANDLES), staple: writing(HANDLES) });
  expect((await runSuite(target, suite)).status).toBe("passed");
  expect(new Set(target.log.calls.map(({ toolName }) => toolName))).toEqual(new Set(["print"]));

  const skipping = scriptedServer({ print: writing(HANDLES) });
  const { status } = await runSuite(skipping, suite, { replay: { scope: { skipTools: ["print"] } } });
  expect([status, skipping.log.calls]).toEqual(["failed", []]);
});

test("a finding from the sandbox is never sent outside one", async () => {
  const suite = suiteOf({ ...(await reportOf({ get_a: BREAKS_AT_NINE })), sandbox: true });
  const target = scriptedServer({ get_a: BREAKS_AT_NINE });
  await expect(runSuite(target, suite)).rejects.toThrow(/sandbox/);
  expect(target.log.calls).toEqual([]);
});

test("a false annotation is mended by taking it back", async () => {
  const queue = (annotations) => ({
    add_job: tool(
      { title: TEXT },
      ({ title }, { state }) => {
        state.jobs = [...(state.jobs ?? []), { title }];
      },
      { annotations: WRITES },
    ),
    list_jobs: tool({}, (_, { state }) => (state.jobs ?? []).slice(-20)),
    get_last_job: tool({}, (_, { state }) => state.jobs?.pop(), { annotations }),
  });
  const suite = suiteOf(await reportOf(queue({ readOnlyHint: true }), { allTools: true }));
  expect(suite.cases.map(({ id }) => id)).toEqual(["get_last_job/false-annotation"]);
  expect(await statusesOn(queue({ readOnlyHint: true }), suite)).toEqual(["failed"]);
  expect(await statusesOn(queue(WRITES), suite)).toEqual(["passed"]);
});

test("a case that has no result in the report is made anew", async () => {
  const suite = suiteOf({ ...(await reportOf({ get_a: BREAKS_AT_NINE })), results: [] });
  expect(await statusesOn({ get_a: BREAKS_AT_NINE }, suite)).toEqual(["failed"]);
  expect(await statusesOn({ get_a: HANDLES }, suite)).toEqual(["passed"]);
});

test.each([
  [{ severity: "warning" }, "--fail-on warning"],
  [{ check: "invalid-definition" }, "toolshape lint"],
  [{ check: "flaky" }, "--baseline"],
  [{ needsEarlierCalls: true }, "--baseline"],
  [
    { steps: [{ toolName: "get_a", input: { token: "[masked]" } }], expects: { kind: "works" } },
    "--baseline",
  ],
])("a finding with %j is left out, with a note that names it and %s", async (change, remedy) => {
  const report = await reportOf({ get_a: BREAKS_AT_NINE });
  const finding = { ...report.findings[0], ...change };
  const { suite, notes } = suiteFromReport({ ...report, findings: [finding] });
  expect(suite).toBeUndefined();
  expect(notes).toEqual([expect.stringContaining(`No case for ${finding.check} get_a /pages`)]);
  expect(notes[0]).toContain(remedy);
});

test("a secret stays out of the suite, and comes from the examples again", async () => {
  const apiKey = "made-up-key-4711";
  const guarded = ({ run }) =>
    tool({ ...PAGES, apiKey: TEXT }, (input) =>
      input.apiKey === apiKey ? run(input) : refusal("Wrong key"),
    );
  const replay = { tools: { get_a: { examples: [{ pages: 1, apiKey }] } } };
  const report = await reportOf({ get_a: guarded(BREAKS_AT_NINE) }, replay);
  const unmasked = JSON.parse(JSON.stringify(report).replaceAll("[masked]", apiKey));
  const { suite, notes } = suiteFromReport(unmasked, { secrets: [apiKey] });
  expect(JSON.stringify(suite)).not.toContain(apiKey);
  expect(notes).toEqual([expect.stringContaining("had a secret in its input")]);
  expect(await statusesOn({ get_a: guarded(BREAKS_AT_NINE) }, suite, { replay })).toEqual(["failed"]);
  expect(await statusesOn({ get_a: guarded(HANDLES) }, suite, { replay })).toEqual(["passed"]);
  expect(await statusesOn({ get_a: guarded(BREAKS_AT_NINE) }, suite)).toEqual(["failed"]);
});

const callCase = (id, pages) => ({
  id,
  name: id,
  operation: { type: "callTool", tool: "get_a", input: { pages } },
  assertions: [{ type: "isError", expected: false }],
});
const suiteWith = (...cases) => ({ schemaVersion: 1, id: "s", name: "S", cases });

test("a finding's crash does not stop the calls that stand after it", async () => {
  const tools = { get_a: failingAtNine(crash) };
  const [finding] = suiteOf(await reportOf(tools)).cases;
  const suite = suiteWith(callCase("one", 1), finding, callCase("two", 2));
  expect(await statusesOn(tools, suite)).toEqual(["passed", "failed", "passed"]);
});

describe("several suites", () => {
  const suites = new Map([
    ["a.json", suiteWith(callCase("one", 9), callCase("two", 1))],
    ["b.json", suiteWith(callCase("one", 1))],
  ]);

  test("each get a new server, so one that dies stops no other", async () => {
    const report = await runSuites(scriptedServer({ get_a: failingAtNine(crash) }), suites);
    expect(report.cases.map(({ file, status }) => `${file} ${status}`)).toEqual([
      "a.json failed",
      "a.json notRun",
      "b.json passed",
    ]);
    expect(report).toMatchObject({
      status: "failed",
      summary: { total: 3, passed: 1 },
      gate: { failed: true },
    });
  });

  test("are each compared with their own second run", async () => {
    let count = 0;
    const target = scriptedServer({ get_a: tool(PAGES, ({ pages }) => (pages === 9 ? `${count++}` : "ok")) });
    const { determinism, gate } = await runSuites(target, suites, {
      determinism: true,
      failOn: ["nondeterminism"],
    });
    expect(determinism).toMatchObject({ compared: 3, differences: [{ caseId: "a.json: one" }] });
    expect(gate.failed).toBe(true);
  });
});
