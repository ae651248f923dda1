import { expect, test } from "vitest";
import { repeatRun } from "../src/repeat/repeat.js";

const SERVER = { kind: "server", secrets: [] };
const traceOf = (...names) => ({
  cases: names.map((name) => ({ caseId: name, caseName: name, status: "success" })),
});

test.each([
  [true, { compared: 1, skipped: 2, conclusion: "consistentWithoutReset" }],
  [false, { conclusion: "nondeterministic" }],
])(
  "a case that only one run reached differs unless time ran out (out of time: %s)",
  async (outOfTime, expected) => {
    const { determinism } = await repeatRun(SERVER, { determinism: true, secrets: [] }, async (isSecond) => ({
      report: {},
      trace: traceOf("a", isSecond ? "b" : "c"),
      outOfTime,
    }));
    expect(determinism).toMatchObject(expected);
  },
);
