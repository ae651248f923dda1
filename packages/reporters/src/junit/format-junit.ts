import type { RunReport, SuiteCaseResult, SuiteReport } from "@toolshape/core";
import { headingOf, isSuiteReport, targetOf } from "../content/heading.js";
import { AMPLE_ROOM } from "../content/problem.js";
import { shorten } from "../content/shorten.js";
import { causeOf, problemOfCase, wentWrong } from "../content/suite-problem.js";
import { baselineBlocks, determinismBlocks } from "../text/comparisons.js";
import { problemText } from "../text/problem.js";
import { terminalOf } from "../text/terminal.js";
import { runSuites } from "./run.js";
import { sessionCases } from "./session.js";
import { junitXml, type TestCase } from "./xml.js";

function testCaseOf(result: SuiteCaseResult): TestCase {
  const { spec, status } = result;
  const name = `${spec.id}: ${spec.name}`;
  if (status === "passed") return { name };
  if (status === "notRun")
    return { name, ending: { element: "skipped", message: "The suite stopped before it" } };
  const message = shorten(causeOf(result), AMPLE_ROOM.characters);
  const text = problemText(problemOfCase(result, AMPLE_ROOM));
  return {
    name,
    ending: { element: status === "failed" ? "failure" : "error", type: status, message, text },
  };
}

function suiteCases({ cases, status, sessionMisses }: SuiteReport): TestCase[] {
  const testCases = [...cases.map(testCaseOf), ...sessionCases(sessionMisses)];
  if (status === "passed" || cases.some(wentWrong) || sessionMisses?.length) return testCases;
  // Skipped cases alone would read as a pass.
  const ending = { element: "error", type: status, message: "The suite did not run to its end" } as const;
  return [...testCases, { name: "the suite finishes", ending }];
}

/** JUnit XML. It holds a failure or an error exactly when the report failed or was interrupted. */
export function formatJunit(report: RunReport | SuiteReport): string {
  const { command, tested } = headingOf(report);
  const name = `${command}: ${tested}`;
  const terminal = terminalOf(false, 110);
  const remarks = [
    ...baselineBlocks(isSuiteReport(report) ? undefined : report.baselineDiff, terminal),
    ...determinismBlocks(report.determinism, terminal),
  ].flatMap((lines) => (lines.length > 0 ? lines.join("\n") : []));
  if (isSuiteReport(report))
    return junitXml(name, [{ name: targetOf(report), cases: suiteCases(report), remarks }]);
  return junitXml(name, runSuites(report, remarks), report.durationMs);
}
