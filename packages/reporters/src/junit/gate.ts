import type { RunReport, SuiteReport } from "@toolshape/core";
import type { TestCase } from "./xml.js";

/** Failed test cases for what fails a run or a suite, though none of its own cases does. */
export function gateCases({ sessionMisses = [], gate }: RunReport | SuiteReport): TestCase[] {
  const cases: TestCase[] = [];
  const [miss] = sessionMisses;
  if (miss !== undefined) {
    cases.push({
      name: "the session answers every request",
      ending: { element: "failure", type: "session-miss", message: miss, text: sessionMisses.join("\n") },
    });
  }
  if (gate?.reason !== undefined) {
    cases.push({
      name: "nothing that --fail-on names is found",
      ending: { element: "failure", type: "fail-on", message: gate.reason },
    });
  }
  return cases;
}
