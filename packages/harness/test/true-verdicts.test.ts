import { describe, expect, test } from "vitest";
import { mergeReports, replayFindings, testTarget } from "../src/index.js";
import {
  crash,
  hang,
  INTEGER,
  outcome,
  outline,
  refusal,
  scriptedServer,
  TEXT,
  testCheck,
  tool,
  WRITES,
} from "./scripted.js";

const QUICK = { builtinPacks: false, allTools: true };
const THREE = { a: TEXT, b: TEXT, n: INTEGER };
const run = (tools, options, server) => testTarget(scriptedServer(tools, server), { ...QUICK, ...options });
const each = (names, script) => Object.fromEntries(names.split(" ").map((name) => [name, script]));
const http = (status) =>
  outcome({ kind: "protocol-error", code: status, message: `HTTP ${status}`, httpStatus: status });

/** Answers with `reply` from its nth call on, also after a restart. */
function failingFrom(nth, reply, more) {
  let calls = 0;
  return tool(
    THREE,
    ({ a, b, n }) => {
      if (++calls >= nth) return reply();
      return typeof a === "string" && typeof b === "string" && Number.isInteger(n)
        ? "ok"
        : refusal("bad input");
    },
    { unchecked: true, ...more },
  );
}

describe.concurrent("one cause, one finding", () => {
  test("a server that validates nothing gets one, which lists its tools", async () => {
    const { findings } = await run(
      each(
        "get_a get_b get_c",
        tool({ ...THREE, n: { ...INTEGER, maximum: 5 } }, () => "ok", { unchecked: true }),
      ),
    );
    const errors = findings.filter(({ severity }) => severity === "error");
    expect(outline(errors)).toEqual([expect.stringMatching(/^accepted-invalid \//)]);
    expect(new Set(errors[0].sharedBy.map(({ toolName }) => toolName))).toEqual(
      new Set(["get_a", "get_b", "get_c"]),
    );
  });

  test("tools that each miss a bound of their own stay apart", async () => {
    const script = tool(
      { n: { ...INTEGER, maximum: 5 } },
      ({ n }) => (Number.isInteger(n) ? "ok" : refusal("bad n")),
      { unchecked: true },
    );
    expect((await run(each("get_a get_b get_c", script))).findings).toHaveLength(3);
  });

  test("tools that were never entered share a warning for each reason", async () => {
    const { findings } = await run({
      ...each(
        "get_a get_b",
        tool({ id: TEXT }, ({ id }) => refusal(`No record '${id}'`)),
      ),
      get_c: tool({ id: TEXT }, () => refusal("Access denied")),
      get_d: tool({}, () => "ok"),
    });
    expect(findings.map(({ toolName, sharedBy }) => toolName ?? sharedBy.length)).toEqual([2, "get_c"]);
  });
});

describe.concurrent("blame needs a control", () => {
  test("calls that are slow at random are one warning, with their rate", async () => {
    let calls = 0;
    const { findings, pass } = await run(
      each(
        "get_a get_b",
        tool(THREE, () => (++calls % 25 === 0 ? hang() : "ok")),
      ),
    );
    expect([pass, findings]).toMatchObject([
      true,
      [{ check: "flaky", message: expect.stringMatching(/^2 of \d+ cases \(\d\.\d%\)/) }],
    ]);
  });

  test("a first call that warms the server up is nothing", async () => {
    const warming = tool(THREE, (_, { state }) =>
      state.isWarm ? "ok" : hang(Object.assign(state, { isWarm: true }) && {}),
    );
    expect(await run({ get_a: warming })).toMatchObject({ verdict: "pass", findings: [] });
  });

  test("a gateway's error that does not come again is flaky, and no rejection", async () => {
    let calls = 0;
    const { findings, results } = await run({ get_a: tool(THREE, () => (++calls === 9 ? http(502) : "ok")) });
    expect([outline(findings), results.filter(({ detail }) => detail === "HTTP 502")]).toEqual([
      ["flaky"],
      [],
    ]);
  });

  test.each([
    ["an internal error", () => null.x, "internal-error get_a"],
    ["a crash", () => crash(), "crash get_a"],
  ])("%s that the plain input now has too is not the input's", async (_, reply, finding) => {
    const { findings } = await run({ get_a: failingFrom(9, reply) });
    expect(outline(findings)).toEqual([finding]);
    expect(findings[0]).toMatchObject({ cases: ["valid-object"], needsEarlierCalls: true });
  });
});

describe.concurrent("inconclusive is no pass", () => {
  test.each([
    ...[502, 503, 403, 404, 307].map((status) => [`HTTP ${status}`, () => http(status)]),
    ["no reply", () => hang()],
    ["Dienst gestört", () => refusal("Dienst gestört")],
  ])("after an outage with %s, no case counts as rejected or hung", async (words, reply) => {
    const report = await run({ get_a: failingFrom(3, reply) });
    expect(report).toMatchObject({
      verdict: "inconclusive",
      pass: false,
      findings: [],
      gate: { failed: true, inconclusive: true },
      inconclusive: { reason: expect.stringContaining(words) },
    });
    expect(report.results.filter(({ detail }) => detail?.includes(words))).toEqual([]);
  });

  test("a firewall that refuses some inputs is no outage", async () => {
    const { verdict } = await run({ get_a: tool(THREE, ({ a }) => (a === "example" ? "ok" : http(403))) });
    expect(verdict).toBe("pass");
  });

  test("nor is a tool that writes, and refuses to do so twice", async () => {
    expect(
      (await run({ add_a: failingFrom(2, () => refusal("Gibt es schon"), { annotations: WRITES }) })).verdict,
    ).toBe("pass");
  });

  test.each([
    ["fetch failed", /Start the service/],
    ["No such city", /examples: \[\{ "a": <a real one>/],
  ])("a server that refuses everything with %j is told what could work", async (text, remedy) => {
    const { verdict, inconclusive } = await run(
      each(
        "get_a get_b",
        tool(THREE, () => refusal(text)),
      ),
    );
    expect([verdict, inconclusive]).toEqual([
      "inconclusive",
      { reason: expect.stringContaining(text), remedy: expect.stringMatching(remedy) },
    ]);
  });

  test("a tool that accepts only constructor has not been entered", async () => {
    const { verdict, tools } = await run({
      get_a: tool({ id: TEXT }, ({ id }) => ({})[id] ? "found" : refusal("not found")),
    });
    expect([verdict, tools[0].reach.validAccepted]).toEqual(["inconclusive", 0]);
  });

  test("a narrowed run goes by the plain input, and merged shards keep an outage", async () => {
    expect(
      (await run({ get_a: tool(THREE, () => "ok") }, { scope: { cases: ["wrong-type-n"] } })).verdict,
    ).toBe("pass");
    const shard = (index, script) => run({ get_a: script }, { scope: { shard: { index, count: 2 } } });
    const shards = [
      await shard(
        1,
        failingFrom(1000, () => ""),
      ),
      await shard(
        2,
        failingFrom(3, () => http(503)),
      ),
    ];
    expect([shards[0].verdict, mergeReports(shards).verdict]).toEqual(["pass", "inconclusive"]);
  });

  test.each([
    ["mended", ({ q }) => q || refusal("q is empty")],
    ["unchecked", () => refusal("Dienst gestört")],
    ["unchecked", () => http(502)],
    ["unchecked", () => "Error: upstream is down"],
    ["unchecked", () => refusal("Not found")],
  ])("replay says %s of %s", async (status, script) => {
    const report = await run({ get_a: tool({ q: TEXT }, ({ q }) => q.match(/./)[0]) });
    const { findings } = await replayFindings(
      scriptedServer({ get_a: tool({ q: TEXT }, script) }),
      report,
      QUICK,
    );
    expect(findings).toMatchObject([{ status }]);
  });
});

const GERMAN = { server: { unknownTool: (name) => refusal(`Unbekanntes Werkzeug ${name}`) } };

/** The other wording comes just where it misleads: the first two times that the input has the key `index`. */
const refusingByChance = (usual, other) =>
  tool({}, ({ index }, { state }) => {
    if (index) state.times = (state.times ?? 0) + 1;
    return refusal(index && state.times <= 2 ? other : usual);
  });

testCheck("broken-tool", {
  raises: [
    ["a tool that the server does not know", tool({}, () => refusal("Unbekanntes Werkzeug get_a")), GERMAN],
    [
      "an argument that the schema lacks",
      tool({}, ({ files }) => (files ? refusal("keine Liste") : refusal("Es fehlt das Argument files"))),
      { finding: { message: expect.stringContaining('"files"') } },
    ],
  ],
  spares: [
    ["a refusal that only names the tool", tool({}, () => refusal("get_a found no index")), GERMAN],
    ["a missing setting", tool({}, () => refusal("The setting 'api_key' is required"))],
    [
      "a refusal that repeats the input",
      tool({}, (input) => refusal(`Cannot serve ${JSON.stringify(input)}`)),
    ],
    ["a refusal whose lines change places", refusingByChance("No index\nNo cache", "No cache\nNo index")],
    ["a refusal that is worded in two ways", refusingByChance("No index yet", "Still no index")],
    [
      "a closed schema",
      tool({}, () => refusal("'token' is required"), { schema: { additionalProperties: false } }),
    ],
  ],
});
