import { createBaseline, diffBaseline } from "@toolshape/diff";
import { expect, test } from "vitest";
import { replayFindings, testTarget } from "../src/index.js";
import { crash, refusal, scriptedServer, TEXT, tool } from "./scripted.js";

const serverWith = (reply) =>
  scriptedServer({ get_a: tool({ q: TEXT }, ({ q }) => (q.trim() ? "ok" : reply())) });
const fingerprintsOf = async (reply) =>
  (await testTarget(serverWith(reply))).findings.map(({ fingerprint }) => fingerprint);

let requests = 0;
const spelled = (number) => [...`${number}`].map((digit) => "GHJKMNPQRS"[digit]).join("");
const IDS = {
  ULID: () => `01HZX3${spelled(++requests * 7919)}7T`,
  "base 36": () => `lq3x${spelled(++requests).toLowerCase()}`,
  hex: () => `deadbeef${++requests}`,
};

test.each([
  ["a rejection", (id) => refusal(`x.y is not a function (request ${id})`)],
  ["a crash", (id) => crash(`TypeError: no text in request ${id}`)],
])("a request id in %s leaves its fingerprint as a hex one does", async (_, reply) => {
  const expected = await fingerprintsOf(() => reply(IDS.hex()));
  expect(expected).toHaveLength(1);
  for (const id of Object.values(IDS)) expect(await fingerprintsOf(() => reply(id()))).toEqual(expected);
});

test("words that stay the same tell two faults apart", async () => {
  const of = (name) => fingerprintsOf(() => refusal(`${name}.y is not a function (request ${IDS.ULID()})`));
  expect(await of("a")).not.toEqual(await of("b"));
});

test("a panic whose head was once cut off still matches its baseline and its report", async () => {
  const trace = "main.next()\n\t/srv/main.go:40 +0x1d\n".repeat(30);
  const panics = () => crash(`panic: boom\n\ngoroutine 1 [running]:\n${trace}`);
  const before = await testTarget(serverWith(() => crash(trace)));
  const after = await testTarget(serverWith(panics));
  expect(after.findings[0].fingerprint).not.toBe(before.findings[0].fingerprint);
  expect(diffBaseline(createBaseline(before), after).hasRegressions).toBe(false);
  const [replayed] = (await replayFindings(serverWith(panics), before)).findings;
  expect([replayed.status, replayed.reason]).toEqual(["remains", undefined]);
});
