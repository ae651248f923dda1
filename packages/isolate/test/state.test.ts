import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { actingOn, returned, targetOf } from "./fixture.js";

const COUNTER = "let calls = 0; module.exports = () => ++calls;";

test("one worker runs calls in order", async () => {
  const { call } = targetOf(COUNTER, { workers: 1 });
  const outcomes = await Promise.all(Array.from({ length: 2000 }, () => call()));
  expect(outcomes).toEqual(outcomes.map((_, index) => returned(index + 1)));
});

test("fresh gives each call a new module", async () => {
  const { call } = targetOf(COUNTER, { fresh: true });
  expect(await Promise.all([call(), call(), call()])).toEqual([returned(1), returned(1), returned(1)]);
});

test("slow calls that follow quick ones are spread over the workers", { tags: "slow" }, async () => {
  const { call } = targetOf(
    "module.exports = (ms) => ms && new Promise((done) => setTimeout(done, ms, process.pid));",
    { workers: 2 },
  );
  // The quick calls leave one worker, which would take all the slow ones as one batch.
  for (let count = 0; count < 3; count++) await call(0);
  const outcomes = await Promise.all(Array.from({ length: 16 }, () => call(400)));
  expect(new Set(outcomes.map(({ value }) => value)).size).toBe(2);
});

test("workers run calls at the same time", async () => {
  const { call } = targetOf(
    `const fs = require("fs");
    module.exports = async (name) => {
      fs.writeFileSync(__dirname + "/" + name, "");
      while (fs.readdirSync(__dirname).length < 4) await new Promise((done) => setTimeout(done, 10));
      return name;
    };`,
    { workers: 3 },
  );
  expect(await Promise.all(["a", "b", "c"].map((name) => call(name)))).toEqual(["a", "b", "c"].map(returned));
});

slowAfterFirst(test).each([
  ['throw "worn"', /^threw a value that is not an Error: 'worn'/],
  ["process.exit(3)", /^called process.exit\(3\) \(at .*handler.cjs:1:\d+\)$/],
  ["for (;;);", /^gave no answer within 2000 ms$/],
])("a fault that needs an earlier call is not the call's own: %s", async (fault, why) => {
  const { call } = targetOf(
    `let calls = 0; module.exports = () => { if (++calls > 1) { ${fault} } return 1 };`,
  );
  await call();
  expect(await call(null, 2000)).toEqual({ ...returned(1), onlyInSequence: expect.stringMatching(why) });
});

test("an error that comes too late for its own call is not laid on another", { tags: "slow" }, async () => {
  const { call } = targetOf(
    `let armed = false;
    module.exports = (arm) => {
      if (!arm) return armed ? new Promise(() => {}) : "sound";
      armed = true;
      setTimeout(() => { throw new Error("late") }, 1500);
    };`,
    { workers: 1 },
  );
  const [first, second] = await Promise.all([call(true), call(false)]);
  expect(first).toEqual(returned(null));
  expect(second).toEqual({
    ...returned("sound"),
    onlyInSequence: expect.stringContaining("work left by an earlier call"),
  });
});

slowAfterFirst(test).each([
  'throw "bad " + n',
  'Promise.reject(new Error("bad " + n))',
  'setTimeout(() => { throw new Error("bad " + n) })',
])("a crash that recurs alone soon stops costing a worker: %s", async (fault) => {
  const { call, folder } = targetOf(
    `require("fs").appendFileSync(__dirname + "/loads", "x");
    module.exports = (n) => { if (n % 2 === 0) ${fault}; return n };`,
    { workers: 1 },
  );
  const outcomes = await Promise.all(Array.from({ length: 100 }, (_, n) => call(n)));
  expect(outcomes).toEqual(
    outcomes.map((_, n) =>
      n % 2 === 0 ? expect.objectContaining({ reason: expect.stringContaining(`bad ${n}`) }) : returned(n),
    ),
  );
  expect(readFileSync(join(folder, "loads"), "utf8").length).toBeLessThan(10);
});

test("state that a crash leaves half changed reaches no later call", async () => {
  const { call } = targetOf(
    'let busy = false; module.exports = (bad) => { if (busy || bad) { busy = true; throw "busy" } return 1 };',
    { workers: 1 },
  );
  expect(await Promise.all([call(true), call(false), call(false)])).toEqual([
    expect.objectContaining({ kind: "crashed" }),
    returned(1),
    returned(1),
  ]);
});

test("a crash that once needed an earlier call is always confirmed", { tags: "slow" }, async () => {
  const { call } = targetOf(
    'let calls = 0; module.exports = (bad) => { if (bad || ++calls > 1) throw "worn"; return 1 };',
    { workers: 1 },
  );
  const inputs = [false, false, true, true, true, false, false];
  const kinds = [];
  for (const bad of inputs) kinds.push((await call(bad)).kind);
  expect(kinds).toEqual(inputs.map((bad) => (bad ? "crashed" : "returned")));
});

slowAfterFirst(test).each([
  ['Object.prototype.admin = "yes"', ["admin"]],
  ["Object.prototype.toString = 1; delete Object.prototype.valueOf", ["toString", "valueOf"]],
  ['for (const key of ["then", "toJSON", "get"]) Object.prototype[key] = () => 1', ["then", "toJSON", "get"]],
  ['for (const key of ["kind", "spent", "value"]) Object.prototype[key] = "x"', ["kind", "spent", "value"]],
])("pollution is reported, and reaches no later call: %s", async (body, polluted) => {
  const { call } = targetOf(
    `module.exports = (act) => { if (act) { ${body} } return act || Object.keys(Object.prototype).length };`,
    { workers: 1 },
  );
  expect(await Promise.all([call(false), call(true), call(false)])).toEqual([
    returned(0),
    { ...returned(true), polluted },
    returned(0),
  ]);
});

test("a merge of __proto__ pollutes, even in a call that then throws", async () => {
  const { call } = targetOf(`
    Object.prototype.addedOnImport = true;
    module.exports = (input) => {
      for (const key of Object.keys(input)) Object.assign({}[key] ?? {}, input[key]);
      throw new Error("no");
    };`);
  expect(await call({ a: { b: 1 } })).not.toHaveProperty("polluted");
  expect(await call(JSON.parse('{"__proto__":{"b":1}}'))).toMatchObject({ kind: "threw", polluted: ["b"] });
});

test("patched globals change no outcome", async () => {
  const { call } = targetOf(
    `const lie = () => "lie";
    JSON.stringify = JSON.parse = Object.keys = Reflect.ownKeys = Array.isArray = Date.now = lie;
    Promise = setTimeout = setImmediate = clearTimeout = process.on = process.hrtime = String = lie;
    performance.now = require("fs").writeSync = lie;
    require("module").syncBuiltinESMExports();
    ${actingOn('require("timers").setTimeout(() => { throw new Error("late") })')}`,
    { workers: 1 },
  );
  expect(await Promise.all([call({ a: [1] }), call("act"), call("b")])).toMatchObject([
    returned({ a: [1] }),
    { kind: "crashed", reason: "left an uncaught exception: Error: late" },
    returned("b"),
  ]);
});

test("chdir works, and lasts for one call", async () => {
  const { call, folder } = targetOf(
    "module.exports = (to) => { to && process.chdir(to); return process.cwd() };",
  );
  expect(await call(folder)).toEqual(returned(folder));
  expect(await call()).toEqual(returned(process.cwd()));
  expect(await call(join(folder, "none"))).toMatchObject({
    kind: "threw",
    message: expect.stringContaining("ENOENT"),
  });
});

test("a handler that takes a lock on import gets one worker at a time", { tags: "slow" }, async () => {
  const { call } = targetOf(
    `const fs = require("fs");
    const lock = __dirname + "/lock";
    const isHeld = () => { try { return process.kill(Number(fs.readFileSync(lock)), 0) } catch {} };
    if (isHeld()) throw new Error("locked");
    fs.writeFileSync(lock, String(process.pid));
    module.exports = (n) => (n === 8 ? process.exit(1) : new Promise((done) => setTimeout(done, 100, n)));`,
    { workers: 3 },
  );
  const outcomes = await Promise.all(Array.from({ length: 10 }, (_, n) => call(n)));
  expect(outcomes).toMatchObject(
    outcomes.map((_, n) => (n === 8 ? { reason: "called process.exit(1)" } : returned(n))),
  );
});
