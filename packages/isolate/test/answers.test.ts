import { once } from "node:events";
import { createServer } from "node:http";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { actingOn, returned, targetOf } from "./fixture.js";

const outcomeOf = (body: string) => targetOf(actingOn(body)).call("act");

test("any JSON goes in and comes back as it was, and the caller's copy is untouched", async () => {
  const { call } = targetOf(`module.exports = (input) => {
    const copy = structuredClone(input);
    if (input && typeof input === "object") input.touched = true;
    return copy;
  };`);
  const texts = [
    ...fc.sample(fc.json({ stringUnit: "binary" }), { seed: 1, numRuns: 500 }),
    '{"__proto__":1}',
  ];
  const inputs = texts.map((text) => JSON.parse(text));
  const outcomes = await Promise.all(inputs.map((input) => call(input)));
  expect(JSON.stringify(outcomes)).toBe(JSON.stringify(texts.map((text) => returned(JSON.parse(text)))));
  expect(inputs).toEqual(texts.map((text) => JSON.parse(text)));
});

test("a call without input passes undefined", async () => {
  const { call } = targetOf("module.exports = (input) => typeof input;");
  expect(await Promise.all([call(), call(null)])).toEqual([returned("undefined"), returned("object")]);
});

test("an input too deep for JSON.stringify is unanswered", async () => {
  const { call } = targetOf("module.exports = () => 1;");
  const outcome = await call(JSON.parse(`${"[".repeat(1e5)}${"]".repeat(1e5)}`));
  expect(outcome).toMatchObject({ kind: "unanswered" });
});

test("values that are not JSON get a view", async () => {
  const outcome = await outcomeOf(`
    const value = { big: 1n, fn() {}, gone: undefined, list: [undefined, NaN], date: new Date(0), set: new Set([1]),
      error: new RangeError("far"), get trap() { throw 1 }, proxy: new Proxy({}, { ownKeys() { throw 1 } }) };
    return Object.assign(value, { self: value });`);
  expect(outcome).toEqual(
    returned({
      big: "1",
      fn: "[function]",
      list: [null, null],
      date: "1970-01-01T00:00:00.000Z",
      set: [1],
      error: { name: "RangeError", message: "far" },
      trap: "[unreadable]",
      proxy: "[unreadable]",
      self: "[circular]",
    }),
  );
});

test("a huge value keeps its first megabyte and its isError", async () => {
  const outcome = await outcomeOf(`
    let wide = [1];
    for (let level = 0; level < 60; level++) wide = [wide, wide];
    return { text: "x".repeat(1e8), wide, sparse: new Array(4e9), bytes: Buffer.alloc(1e8), isError: true };`);
  expect(outcome.value.isError).toBe(true);
  expect(outcome.value.text.length).toBeGreaterThan(2 ** 20);
  expect(JSON.stringify(outcome).length).toBeLessThan(2 ** 23);
});

test.each([
  ['throw new TypeError("no")', "TypeError", "no"],
  ['return Promise.reject(new Error("a\\n    at /forged.js:1:1"))', "Error", "a\n    at /forged.js:1:1"],
  ['throw require("vm").runInNewContext("new RangeError(1)")', "RangeError", "1"],
  ['throw new DOMException("stop", "AbortError")', "AbortError", "stop"],
  ['JSON.parse("")', "SyntaxError", "Unexpected end of JSON input"],
])("an Error is thrown, with its place: %s", async (body, name, message) => {
  const place = expect.stringContaining("handler.cjs:3:");
  expect(await outcomeOf(body)).toEqual({ kind: "threw", name, message, place });
});

test("the place of a library's error is in the user's source", async () => {
  const { call, file } = targetOf({
    "my (tools)/handler.cjs": 'module.exports = () => {\n  require("check")();\n};',
    "node_modules/check/index.js": 'module.exports = () => { throw new Error("no") };',
  });
  expect(await call()).toMatchObject({ place: `${file}:2:19` });
});

test("the innermost frame is the place, even in a function without a name", async () => {
  const { call, file } = targetOf(`const run = () => [1].map(() => {
    throw new Error("no");
  });
  module.exports = () => run();`);
  expect(await call()).toMatchObject({ place: `${file}:2:11` });
});

test("a handler can be its own worker script", async () => {
  const { call } = targetOf({
    "a.mjs": `
      import { once } from "node:events";
      import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
      if (!isMainThread) parentPort.postMessage(workerData * 2);
      export default (n) => once(new Worker(new URL(import.meta.url), { workerData: n }), "message");`,
  });
  expect(await call(21)).toEqual(returned([42]));
});

test("each call gets the tail of its own output", async () => {
  const { call } = targetOf(`
    console.log("loading");
    module.exports = (lines) => {
      for (let line = 1; line <= lines; line++) console.log("line", line);
      if (lines) process.stderr.write(Buffer.from("énd"));
    };`);
  const [one, flood, none] = await Promise.all([call(1), call(50_000), call(0)]);
  expect(one.output).toBe("line 1\nénd");
  expect(flood.output).toMatch(/^.{4000,4096}$/s);
  expect(flood.output).toMatch(/line 50000\nénd$/);
  expect(none).toEqual(returned(null));
});

test("work left running disturbs neither its own call nor the next", async () => {
  const { call } = targetOf(
    `process.on("beforeExit", () => { throw new Error("closed") });
    module.exports = (input) => {
      setInterval(() => console.log(input), 5);
      require("net").createServer().listen(0, "127.0.0.1");
      (function again() { setTimeout(again, 5) })();
      return input;
    };`,
    { workers: 1 },
  );
  const outcomes = await Promise.all([call("a"), call("b")]);
  expect(outcomes).toEqual([
    { ...returned("a"), output: expect.stringMatching(/^(a\n)+$/) },
    { ...returned("b"), output: expect.stringMatching(/^(b\n)+$/) },
  ]);
});

test("a handler can run programs and fetch", async () => {
  const server = createServer((_request, response) => response.end("page")).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const { call } = targetOf(`
    const exec = require("util").promisify(require("child_process").exec);
    module.exports = async (url) => (await exec("echo ran")).stdout + (await (await fetch(url)).text());`);
  const url = `http://127.0.0.1:${server.address().port}/`;
  expect(await Promise.all([call(url), call(url)])).toEqual([returned("ran\npage"), returned("ran\npage")]);
});
