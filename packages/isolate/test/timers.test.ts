/** @module-tag slow */
import { expect, test } from "vitest";
import { returned, targetOf } from "./fixture.js";

// Waiting a quarter of a second for each of these would outlast the test.
const MANY = Array.from({ length: 1000 }, (_, n) => n);

test.each(["setTimeout", "setInterval"])(
  "a %s in every call is fired early, and still blamed",
  async (set) => {
    const { call } = targetOf(
      `module.exports = (n) => { ${set}(() => { if (n === 900) throw new Error("late") }, 240); return n };`,
      { workers: 1 },
    );
    expect(await Promise.all(MANY.map((n) => call(n)))).toEqual(
      MANY.map((n) => (n === 900 ? expect.objectContaining({ kind: "crashed" }) : returned(n))),
    );
  },
);

test("a timer that other work may yet clear is never fired early", async () => {
  const { call } = targetOf(
    `module.exports = (n) => {
      if (n < 6) return setTimeout(() => {}, 240) && n;
      const watchdog = setTimeout(() => { throw new Error("overdue") }, 240);
      setTimeout(clearTimeout, 20, watchdog);
      return n;
    };`,
    { workers: 1 },
  );
  const inputs = MANY.slice(0, 8);
  expect(await Promise.all(inputs.map((n) => call(n)))).toEqual(inputs.map(returned));
});

test("a polling loop that the import started makes no call wait", async () => {
  const { call } = targetOf(
    `(async () => { for (;;) await new Promise((done) => setTimeout(done, 1)) })();
    module.exports = (n) => new Promise((done) => setTimeout(done, 2, n));`,
    { workers: 1 },
  );
  expect(await Promise.all(MANY.map((n) => call(n)))).toEqual(MANY.map(returned));
});
