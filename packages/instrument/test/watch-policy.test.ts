import { expect, test } from "vitest";
import { createWatchPolicy } from "../src/watch-policy.js";

const times = (count, call) => Array(count).fill(call);
const quiet = { end: "succeeded", ms: 1, exceptions: 0 };
const refused = { end: "failed", ms: 1, exceptions: 1 };
const slow = { end: "succeeded", ms: 300 };
const throwsAsItWorks = { ...slow, exceptions: Number.POSITIVE_INFINITY };
const hang = { end: "timed-out", ms: 5000, exceptions: 0 };

/** @param events A call, or the name of a method. */
function isWantedAfter(events) {
  const policy = createWatchPolicy();
  for (const event of events.flat()) {
    if (typeof event === "string") policy[event]();
    else policy.observe(event);
  }
  return policy.isWanted();
}

test.each([
  ["a failure", ["want"]],
  ["two slow calls", [slow, slow]],
  ["quiet calls between failures", ["want", times(150, quiet), refused, times(150, quiet)]],
  ["many slow calls with no exception", ["want", times(500, { ...slow, exceptions: 0 })]],
  ["a few handled exceptions in slow calls", ["want", times(5, { ...slow, exceptions: 1 })]],
  ["many quiet calls, where it is insisted on", ["insist", times(500, quiet)]],
  ["a new failure, once it has stopped", ["want", times(500, quiet), "want"]],
])("exceptions are watched after %s", (_, events) => {
  expect(isWantedAfter(events)).toBe(true);
});

test.each([
  ["nothing but successes", [times(5, { end: "succeeded", ms: 1 })]],
  ["many quiet calls", ["want", times(500, quiet)]],
  ["many handled exceptions", ["insist", times(30, { ...slow, exceptions: 1 })]],
  ["a call that throws as it works, even if another then fails", ["want", throwsAsItWorks, "want"]],
  ["a hang, even if calls are then slow", ["want", hang, quiet, slow, slow]],
])("they are not after %s", (_, events) => {
  expect(isWantedAfter(events)).toBe(false);
});
