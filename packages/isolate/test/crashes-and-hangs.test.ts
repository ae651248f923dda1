import { expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { actingOn, returned, targetOf } from "./fixture.js";

async function outcomeAmongNeighbours(body: string, timeoutMs?: number) {
  const { call, file } = targetOf(actingOn(body), { workers: 1 });
  const [before, outcome, after] = await Promise.all([call("before"), call("act", timeoutMs), call("after")]);
  expect([before, after]).toEqual([returned("before"), returned("after")]);
  return { outcome, onItsLine: expect.stringContaining(`${file}:3:`) };
}

slowAfterFirst(test).each([
  ['throw "oops"', "threw a value that is not an Error: 'oops'"],
  ["return Promise.reject(null)", "threw a value that is not an Error: null"],
  ["const dive = () => 1 + dive(); dive()", "overflowed the stack"],
  ['setTimeout(() => { throw new Error("late") }, 200)', "left an uncaught exception: Error: late"],
  ['setInterval(() => { throw "tick" }, 20).unref()', "left an uncaught exception: 'tick'"],
  [
    'require("crypto").pbkdf2("a", "b", 1e4, 8, "sha1", () => { throw new Error("hashed") })',
    "left an uncaught exception: Error: hashed",
  ],
  [
    'require("zlib").gzip("a", () => { throw new Error("zipped") })',
    "left an uncaught exception: Error: zipped",
  ],
  ['Promise.reject(new TypeError("lost"))', "left an unhandled rejection: TypeError: lost"],
  [
    'process.removeAllListeners().on("uncaughtException", () => {}); setImmediate(() => { throw new Error("hid") })',
    "left an uncaught exception: Error: hid",
  ],
  ["try { process.exit(0) } catch {}", "called process.exit(0)"],
  ["process.abort()", "called process.abort()"],
  ['process.kill(process.pid, "SIGKILL")', "sent SIGKILL to its own process"],
])("a crash is placed, and spares its neighbours: %s", async (body, reason) => {
  const { outcome, onItsLine } = await outcomeAmongNeighbours(body);
  expect(outcome).toEqual({ kind: "crashed", reason, place: onItsLine });
});

test.each([
  ["const all = []; for (;;) all.push({ index: all.length })", "ran out of memory"],
  ["const all = []; for (;;) all.push(Buffer.alloc(1e7, 1))", "ran out of memory"],
  ['require("child_process").execSync("kill -SEGV " + process.pid)', "had its process killed by SIGSEGV"],
])("a death spares its neighbours: %s", { tags: "slow" }, async (body, reason) => {
  const { outcome } = await outcomeAmongNeighbours(body);
  expect(outcome).toEqual({ kind: "crashed", reason });
});

test.runIf(process.platform === "linux")("a hoard of empty Buffers is a crash, not a hang", async () => {
  const { outcome } = await outcomeAmongNeighbours(
    "const all = []; for (;;) all.push(Buffer.alloc(1e7))",
    300,
  );
  expect(outcome).toEqual({ kind: "crashed", reason: "ran out of memory" });
});

test("a call that is still filling memory at its deadline is a crash", { tags: "slow" }, async () => {
  const { outcome } = await outcomeAmongNeighbours(
    `const all = [Buffer.alloc(2e8, 1)];
    return new Promise(() => setTimeout(setInterval, 400, () => all.push(Buffer.alloc(4e7, 1))))`,
    200,
  );
  expect(outcome).toEqual({ kind: "crashed", reason: "ran out of memory" });
});

slowAfterFirst(test).each([
  "for (;;);",
  "return new Promise(() => {})",
  "return (async () => { for (;;) await null })()",
  '/(a+)+$/.test("a".repeat(64) + "!")',
  'require("child_process").execSync("sleep 600")',
  "const end = Date.now() + 130; while (Date.now() < end);",
])("a hang spares its neighbours: %s", async (body) => {
  const { outcome } = await outcomeAmongNeighbours(body, 100);
  expect(outcome).toEqual({ kind: "timed-out", timeoutMs: 100 });
});

test("a hang keeps the end of what it printed", { tags: "slow" }, async () => {
  const { call } = targetOf(actingOn('console.log("x".repeat(1e5)); console.error("last"); for (;;);'));
  const { kind, output } = await call("act", 1500);
  expect(kind).toBe("timed-out");
  expect(output).toMatch(/^x{4000,4096}\nlast\n$/);
});

test("a handler that hangs on most calls gives each call its own outcome", { tags: "slow" }, async () => {
  const { call } = targetOf("module.exports = (n) => (n % 4 === 0 ? n : new Promise(() => {}));");
  const inputs = Array.from({ length: 16 }, (_, n) => n);
  const outcomes = await Promise.all(inputs.map((n) => call(n, n % 4 === 0 ? undefined : 300)));
  expect(outcomes).toEqual(
    inputs.map((n) => (n % 4 === 0 ? returned(n) : { kind: "timed-out", timeoutMs: 300 })),
  );
});

test("a slow answer is not taken for a hang after a real one", { tags: "slow" }, async () => {
  const { call } = targetOf("module.exports = (ms) => new Promise((done) => setTimeout(done, ms, ms));");
  expect(await call(1e6, 50)).toMatchObject({ kind: "timed-out" });
  expect(await call(0)).toEqual(returned(0));
  expect(await call(1000, 10_000)).toEqual(returned(1000));
});
