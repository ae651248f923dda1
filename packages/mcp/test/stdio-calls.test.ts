import fc from "fast-check";
import { expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { PATIENT, rawServer, started } from "./servers.js";

/** A server that writes the `text` it is sent, with the request's id in place of each ID. */
const parrot = () =>
  started(rawServer(`tools.say = ({ id, params }) => write(params.arguments.text.replaceAll("ID", id))`));
const REPLY = '{"jsonrpc":"2.0","id":ID,"result":"}{\\""}';
const RETURNED = { kind: "returned", value: '}{"' };

test("results and errors come as they were sent", async () => {
  const { call } = await parrot();
  const say = (reply) => call("say", { text: `{"jsonrpc":"2.0","id":ID,${reply}}\r\n` });
  for (const value of [{}, null, 0, "text", [1], { content: "wrong" }])
    expect(await say(`"result":${JSON.stringify(value)}`)).toEqual({ kind: "returned", value });
  expect(await say('"error":{"code":-1,"message":"no","data":[1]}')).toEqual({
    kind: "protocol-error",
    code: -1,
    message: "no",
    data: [1],
  });
  const unparsed = await call("say", {
    text: '{"jsonrpc":"2.0","id":null,"error":{"code":-32700,"message":"?"}}\n',
  });
  expect(unparsed).toEqual({ kind: "protocol-error", code: -32700, message: "?" });
});

test("calls that are sent at once reach the server together", async () => {
  const { call } = await started(
    rawServer(`
      let reads = 0;
      process.stdin.on("data", () => reads++);
      tools.count = ({ id }) => send({ id, result: reads })`),
  );
  for (let round = 0; round < 50; round++) {
    const [first, ...others] = await Promise.all(Array.from({ length: 6 }, () => call("count")));
    expect(others).toEqual(Array(5).fill(first));
  }
});

test("a broken envelope is malformed, not a timeout", async () => {
  const { call } = await parrot();
  for (const [text, reason] of [
    ['{"jsonrpc":"2.0","id":ID}', "neither a result nor an error"],
    ['{"jsonrpc":"2.0","id":ID,"result":{},"error":{}}', "both"],
    ['{"jsonrpc":"2.0","id":ID,"error":"no"}', "integer code"],
    ['{"id":ID,"result":{}}', '"jsonrpc"'],
    ['{"jsonrpc":"2.0","id":"ID","result":{}}', "request's id"],
    ['{"jsonrpc":"2.0","result":{}}', "request's id"],
    ['{"jsonrpc": "2.0", "id": ID, "result": {"mean": NaN}}', "not valid JSON"],
    ['{"jsonrpc":"2.0","id":ID,"result":{"cut', "not valid JSON"],
  ]) {
    const raw = expect.stringContaining(text.slice(0, 5));
    expect(await call("say", { text: `${text}\n` })).toEqual({
      kind: "malformed",
      reason: expect.stringContaining(reason),
      raw,
    });
  }
});

test("noise is kept apart, and the reply still arrives", async () => {
  const { call } = await parrot();
  const logged = `{"level":30,"sent":${REPLY.replace("ID", "7")}}`;
  const echoed = 'got {"jsonrpc":"2.0","id":7,"method":"tools/call"}';
  for (const [text, ...noise] of [
    [`hello\n\n${REPLY}\n`, "hello"],
    [`working...${REPLY}\n`, "working..."],
    [`{ a: "open ${REPLY}\n`, '{ a: "open'],
    [`${REPLY}done\n`, "done"],
    [`${REPLY}\ndone`, "done"],
    [`${REPLY}done`, "done"],
    [`before${REPLY}after\n`, "before", "after"],
    [`{"level":30}${REPLY}\n`, '{"level":30}'],
    [`{"error":"logged"}\n42\n[]\n${REPLY}\n`, '{"error":"logged"}', "42", "[]"],
    [`{"id":7,"result":"row"}\n${REPLY}\n`, '{"id":7,"result":"row"}'],
    [`${logged}\n${REPLY}\n`, logged],
    [`${echoed}\n${REPLY}\n`, echoed],
  ])
    expect(await call("say", { text })).toEqual({ ...RETURNED, noise });
  const notification = '{"jsonrpc":"2.0","method":"notifications/message"}';
  expect(await call("say", { text: `${notification}\n[${REPLY}]\n` })).toEqual(RETURNED);
});

test("no text glued before a reply hides it", { tags: "slow" }, async () => {
  const { call } = await parrot();
  const junk = fc.string({ unit: fc.constantFrom(...'{}[]":\\, a\n🐢'), maxLength: 30 });
  const property = fc.asyncProperty(junk, async (text) => {
    expect(await call("say", { text: `x${text}x${REPLY}\n` })).toMatchObject({
      ...RETURNED,
      noise: expect.any(Array),
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a reply that pauses after quoting a message is not cut there", async () => {
  const { call } = await started(
    rawServer(`tools.pause = ({ id }) => {
      const reply = json({ id, result: [JSON.parse(json({ id: 7, result: 1 })), "more"] });
      write(reply.slice(0, -4));
      setTimeout(write, 300, reply.slice(-4) + "\\n");
    }`),
  );
  expect(await call("pause")).toEqual({
    kind: "returned",
    value: [{ jsonrpc: "2.0", id: 7, result: 1 }, "more"],
  });
});

test("input reaches the wire intact", async () => {
  const { target, call } = await started(
    rawServer("tools.line = ({ id }, line) => send({ id, result: line })"),
  );
  const text = '{"__proto__":{"a":1},"text":"\\ud800\\n🐢"}';
  expect((await call("line", JSON.parse(text))).value).toContain(`"arguments":${text}`);
  expect((await call("line", null)).value).toContain('"arguments":null');
  expect((await target.call({ kind: "tool", toolName: "line", timeoutMs: PATIENT })).value).not.toContain(
    "arguments",
  );
});

test("output is the tail of stderr since the call began", async () => {
  const script = `tools.log = ({ id, params }) => { console.error(params.arguments.text); send({ id, result: 1 }); }`;
  const { call } = await started(rawServer(script), { stderrLines: 2 });
  expect((await call("log", { text: "a\nb\nc" })).output).toBe("b\nc");
  expect((await call("log", { text: "d" })).output).toBe("d");
  expect((await call("ok")).output).toBeUndefined();
});

slowAfterFirst(test).each([
  ['console.error("dying"); process.exit(7)', "the server exited with code 7"],
  ['console.error("dying"); process.kill(process.pid, "SIGKILL")', "the server was killed by SIGKILL"],
  ['console.error("dying"); require("node:fs").closeSync(1)', "the server closed its stdout"],
])("%s is a crash until the next start", async (script, reason) => {
  const { target, call, list } = await started(rawServer(`tools.die = () => { ${script} }`));
  expect(await call("die")).toEqual({ kind: "crashed", reason, output: "dying" });
  expect(await list()).toMatchObject({ kind: "crashed", reason });
  await target.start();
  expect((await call("ok")).kind).toBe("returned");
});

test("a death just after a reply shows in the next list, with its last words", async () => {
  const script = `tools.die = (request) => { tools.ok(request); console.error("dying"); process.exit(1); }`;
  const { call, list } = await started(rawServer(script));
  expect((await call("die")).kind).toBe("returned");
  expect(await list()).toEqual({ kind: "crashed", reason: "the server exited with code 1", output: "dying" });
});

test("a call is cancelled at its deadline, and its late reply is dropped", async () => {
  const { call } = await started(
    rawServer(`let slow, cancelled;
      methods["notifications/cancelled"] = ({ params }) => { cancelled = params.requestId; other({ id: null }); };
      tools.slow = ({ id }) => { slow = id; };
      tools.next = ({ id }) => { send({ id: slow, result: "late" }); setTimeout(send, 300, { id, result: cancelled === slow }); }`),
  );
  expect(await call("slow", {}, 100)).toEqual({ kind: "timed-out", timeoutMs: 100 });
  expect(await call("next")).toEqual({ kind: "returned", value: true });
});

test("progress that has stopped is not progressing", { tags: "slow" }, async () => {
  const script = `tools.stall = ({ params }) => send({ method: "notifications/progress", params: { ...params._meta, progress: 1 } })`;
  const { call } = await started(rawServer(script));
  expect(await call("stall", {}, 2500)).toEqual({ kind: "timed-out", timeoutMs: 2500 });
});

test("the server's own requests are declined", async () => {
  const { call } = await started(
    rawServer(`tools.ask = ({ id, params }) => {
      onReply = (reply) => send({ id, result: reply });
      send({ id, method: params.arguments.method, params: {} });
    }`),
  );
  const ask = async (method) => (await call("ask", { method })).value;
  expect((await ask("ping")).result).toEqual({});
  expect((await ask("roots/list")).result).toEqual({ roots: [] });
  expect((await ask("elicitation/create")).result).toEqual({ action: "decline" });
  expect((await ask("sampling/createMessage")).error.code).toBe(-32601);
});

test("floods are sampled, a large reply arrives, and a huge one is dropped", { tags: "slow" }, async () => {
  const { call } = await started(
    rawServer(`const mib = (count) => "x".repeat(count * 2 ** 20);
      tools.flood = (request) => { write("line\\n".repeat(500_000)); process.stderr.write(mib(20), () => tools.ok(request)); };
      tools.big = ({ id, params }) => send({ id, result: mib(params.arguments.count) })`),
  );
  const flooded = await call("flood");
  expect(flooded.kind).toBe("returned");
  expect(JSON.stringify(flooded).length).toBeLessThan(50_000);
  expect((await call("big", { count: 12 })).value.length).toBe(12 * 2 ** 20);
  expect(await call("big", { count: 65 })).toMatchObject({
    kind: "unanswered",
    reason: expect.stringContaining("64 MiB"),
  });
  const after = await call("ok");
  expect([after.value, after.noise]).toEqual([{ ok: true }, undefined]);
});

test("an endless flood does not hold up the deadline", { tags: "slow" }, async () => {
  const script = `tools.flood = () => { const more = () => process.stdout.write('{ "id" }\\n'.repeat(10_000), more); more(); }`;
  const { call } = await started(rawServer(script));
  expect(await call("flood", {}, 300)).toMatchObject({ kind: "timed-out" });
});

test("a server that stops reading stalls nothing", async () => {
  const { target, call } = await started(
    rawServer(
      "tools.freeze = (request) => { tools.ok(request); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0); }",
    ),
  );
  await call("freeze");
  expect((await call("ok", { text: "x".repeat(5_000_000) }, 100)).kind).toBe("timed-out");
  await target.start();
  expect((await call("ok")).kind).toBe("returned");
});
