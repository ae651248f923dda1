import { describe, expect, test } from "vitest";
import { testTarget } from "../src/index.js";
import {
  contentOf,
  crash,
  hang,
  INTEGER,
  outcome,
  outline,
  refusal,
  scriptedServer,
  slowly,
  TEXT,
  tool,
  WRITES,
} from "./scripted.js";

const SLOW_MS = 12;
const PROPERTIES = { q: TEXT, n: INTEGER };
const verdictsOf = ({ findings, results }) => ({
  findings: findings.map(({ fingerprint, cases, input }) => ({ fingerprint, cases, input })),
  results: results.map(({ name, classification }) => `${name} ${classification}`),
});

async function run(script, options, server) {
  const target = scriptedServer({ get_a: script }, server);
  return { ...(await testTarget(target, options)), log: target.log };
}

describe.concurrent("the most calls in flight", () => {
  test.each([
    ["a slow reading tool", {}, {}, {}, 8],
    ["the same with workers", { workers: 3 }, {}, {}, 3],
    ["a remote server", {}, { local: false }, {}, 1],
    ["a remote server with workers", { workers: 4 }, { local: false }, {}, 4],
    ["a tool that writes", { workers: 4, allTools: true }, {}, { annotations: WRITES }, 1],
    ["a tool too slow for a crowd to meet its deadline", { timeoutMs: 2 * SLOW_MS }, {}, {}, 1],
  ])("for %s", async (_, options, server, definition, expected) => {
    const script = tool(PROPERTIES, slowly(SLOW_MS + 2), definition);
    const { log } = await run(script, { builtinPacks: false, ...options }, server);
    expect(log.mostInFlight).toBe(expected);
  });
});

describe.concurrent("a crowd changes no verdict", () => {
  test.each([
    ["an internal error", ({ n }) => "-".repeat(Math.min(n, 3)), ["internal-error get_a /n"]],
    ["a crash", ({ q }) => (q === "constructor" ? crash() : "ok"), ["crash get_a /q"]],
    ["a hang of every other value", ({ q }) => (q === "example" ? "ok" : hang()), ["hang get_a /q"]],
    ["noise", ({ q }, { noise }) => void (q === "123" && noise.push("digits")), ["stdout-noise get_a"]],
    [
      "a late crash",
      ({ q }, process) =>
        void (q === "123" && setTimeout(() => Object.assign(process, { isDead: true }), 30)),
      ["crash get_a /q"],
    ],
    ["a fault that only a crowd has", (_, { inFlight }) => (inFlight > 1 ? null.x : "ok"), []],
    ["a crash that only a crowd has", (_, { inFlight }) => (inFlight > 1 ? crash() : "ok"), []],
    [
      "a refusal, in any language, that only a crowd gets",
      ({ q }, { inFlight }) => (inFlight > 2 ? refusal("Bitte später") : q.match(/./)[0]),
      ["internal-error get_a /q"],
    ],
  ])("with %s", async (_, script, expected) => {
    const [alone, crowded] = await Promise.all(
      [1, 8].map((workers) => run(tool(PROPERTIES, slowly(2, script)), { workers, builtinPacks: false })),
    );
    expect(outline(alone.findings)).toEqual(expected);
    expect(crowded.log.mostInFlight).toBeGreaterThan(1);
    expect(verdictsOf(crowded)).toEqual(verdictsOf(alone));
  });
});

test.concurrent.each([
  ["a pause at every fifth call is flaky", (calls) => calls % 5 === 0, "flaky"],
  ["a hang from the fifth call on is no pause", (calls) => calls >= 5, "hang"],
])("%s, in a crowd as alone", async (_, hangsAt, check) => {
  const script = slowly(2, (_, { state }) => {
    state.calls = (state.calls ?? 0) + 1;
    return hangsAt(state.calls) ? hang() : "ok";
  });
  for (const workers of [1, 8]) {
    const { findings } = await run(tool(PROPERTIES, script), {
      workers,
      builtinPacks: false,
      phases: ["cases"],
    });
    expect([...new Set(findings.map((finding) => finding.check))]).toEqual([check]);
  }
});

test.concurrent.each([
  ["HTTP 429", outcome({ kind: "returned", value: { content: contentOf("ok") }, rateLimited: true })],
  ["a refusal", refusal("Rate limit exceeded")],
])("after %s, calls go one at a time, and a note says why", async (_, reply) => {
  const limited = slowly(2, (_, { inFlight }) => (inFlight > 3 ? reply : "ok"));
  const { log, notes, results } = await run(tool(PROPERTIES, limited), { workers: 8 });
  expect(log.calls.slice(20).filter(({ inFlight }) => inFlight > 1)).toEqual([]);
  expect(notes).toEqual([{ message: expect.stringContaining("rate limit") }]);
  expect(results.filter(({ detail }) => detail?.includes("Rate limit"))).toEqual([]);
});

test("the inputs of several tools are shrunk side by side, to what they are one by one", async () => {
  const script = tool(
    PROPERTIES,
    slowly(2, ({ q, n }) => (q.length > 3 && n < 0 ? null.x : "ok")),
  );
  const [alone, crowded] = await Promise.all(
    [1, 8].map(async (workers) => {
      const target = scriptedServer({ get_a: script, get_b: script });
      return {
        ...(await testTarget(target, { workers, builtinPacks: false, phases: ["cases"] })),
        log: target.log,
      };
    }),
  );
  expect(alone.findings).toMatchObject([{ input: { q: expect.stringMatching(/^.{4}$/), n: -1 } }, {}]);
  expect(verdictsOf(crowded)).toEqual(verdictsOf(alone));
  expect(crowded.log.calls.slice(-2)).toMatchObject([
    { toolName: "get_a" },
    { toolName: "get_b", inFlight: 2 },
  ]);
});
