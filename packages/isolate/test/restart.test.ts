import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createHandlerTarget } from "../dist/index.js";

const COUNTER = "let calls = 0; module.exports = () => ++calls;";

function unstarted() {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-restart-"));
  const path = join(folder, "counter.cjs");
  const target = createHandlerTarget(path, { workers: 1, autoStart: false });
  onTestFinished(() => target.stop().then(() => rmSync(folder, { recursive: true })));
  writeFileSync(path, COUNTER);
  return { target, call: () => target.call({ kind: "tool", input: {}, timeoutMs: 20_000 }) };
}

test("a restart begins with new state, also after a stop", async () => {
  const { target, call } = unstarted();
  expect((await call()).kind).toBe("unanswered");
  await target.restart();
  expect([(await call()).value, (await call()).value]).toEqual([1, 2]);
  await target.stop();
  await target.restart();
  expect((await call()).value).toBe(1);
});

test("a stop during a restart wins", async () => {
  const { target, call } = unstarted();
  await Promise.all([target.restart(), target.stop()]);
  expect((await call()).kind).toBe("unanswered");
});
