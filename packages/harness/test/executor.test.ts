import { expect, test } from "vitest";
import { createExecutor } from "../src/execute/executor.js";
import { crash, scriptedServer, slowly, TEXT, tool } from "./scripted.js";

const step = (q, more) => ({
  call: { kind: "tool", toolName: "get_a", input: { q }, timeoutMs: 100 },
  ...more,
});
const scenario = (...steps) => ({ origin: { purpose: "control" }, steps, confirmsFailure: true });

async function executorOn(run, more = {}) {
  const target = scriptedServer({ get_a: tool({ q: TEXT }, run), ...more });
  await target.start();
  return { ...createExecutor(target), log: target.log };
}

test("steps go in order, an inner list at once, and two scenarios never mix", async () => {
  const { run, log } = await executorOn(slowly(1));
  await Promise.all([run(scenario(step("a"), [step("b"), step("c")], step("d"))), run(scenario(step("e")))]);
  expect(log.calls.map(({ input, inFlight }) => input.q + inFlight)).toEqual(["a1", "b1", "c2", "d1", "e1"]);
});

test("a crash ends its scenario, and the next one gets a fresh server", async () => {
  const { run, log } = await executorOn(({ q }) => (q === "b" ? crash() : q));
  const { exchanges } = await run(scenario(step("a"), step("b"), step("c")));
  expect(exchanges.map(({ outcome }) => outcome.kind)).toEqual(["returned", "crashed"]);
  await run(scenario(step("d")));
  expect(log.starts).toBe(2);
});

test("a late crash is a second trace of the scenario that caused it", async () => {
  const { run, settle, takeLateTraces } = await executorOn(
    ({ q }, process) => void (q === "b" && setTimeout(() => Object.assign(process, { isDead: true }), 20)),
  );
  const scenarios = ["a", "b", "c"].map((q) => scenario(step(q)));
  for (const each of scenarios) expect((await run(each)).lateFaults).toEqual([]);
  await settle(100);
  expect(takeLateTraces()).toMatchObject([
    { scenario: scenarios[1], exchanges: [], lateFaults: [{ kind: "failure" }], circumstance: "after-reply" },
  ]);
  expect(takeLateTraces()).toEqual([]);
});

test("after a restart, a bound value is fetched again, once", async () => {
  let made = 0;
  const { run, restart, log } = await executorOn(() => "ok", {
    list_users: tool({}, () => ({ users: [{ id: `u${++made}` }] })),
  });
  const bound = step("u0", {
    bind: [{ toolName: "list_users", input: {}, key: "user id", value: "u0", own: false }],
  });
  await run(scenario(bound));
  restart();
  await run(scenario([bound, bound]));
  expect(log.calls.map(({ toolName, input }) => input.q ?? toolName)).toEqual([
    "u0",
    "list_users",
    "u1",
    "u1",
  ]);
});
