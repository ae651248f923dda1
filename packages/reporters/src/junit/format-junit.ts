import type { RunReport, SuiteCaseResult, SuiteReport } from "@toolshape/core";
import { headingOf, isSuiteReport, targetOf } from "../content/heading.js";
import { AMPLE_ROOM } from "../content/problem.js";
import { shorten } from "../content/shorten.js";
import { causeOf, problemOfCase, wentWrong } from "../content/suite-problem.js";
import { verdictLine } from "../content/verdict.js";
import { baselineBlocks, determinismBlocks } from "../text/comparisons.js";
import { problemText } from "../text/problem.js";
import { terminalOf } from "../text/terminal.js";
import { gateCases } from "./gate.js";
import { runSuites } from "./run.js";
import { junitXml, type TestCase, type TestSuite } from "./xml.js";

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

function suiteCases(report: SuiteReport): TestCase[] {
  const { cases, status, sessionMisses } = report;
  const testCases = [...cases.map(testCaseOf), ...gateCases(report)];
  if (status === "passed" || cases.some(wentWrong) || sessionMisses?.length) return testCases;
  // Skipped cases alone would read as a pass.
  const ending = { element: "error", type: status, message: "The suite did not run to its end" } as const;
  return [...testCases, { name: "the suite finishes", ending }];
}

/** A test suite for each file, and one for whatever fails the run as a whole. */
function suitesByFile(report: SuiteReport, remarks: string[]): TestSuite[] {
  const ofFiles = (report.suites ?? []).map(({ file, status, error }) => {
    const cases = report.cases.filter((result) => result.file === file);
    const own = { ...report, status, cases, sessionMisses: undefined, gate: undefined };
    return { name: file, cases: suiteCases(own), remarks: error === undefined ? [] : [error] };
  });
  return [...ofFiles, { name: "all suites", cases: gateCases(report), remarks }];
}

/** JUnit XML. What fails the run is a failure or an error, and an error that the baseline excuses is skipped. */
export function formatJunit(report: RunReport | SuiteReport): string {
  const { command, tested } = headingOf(report);
  const name = `${command}: ${tested}`;
  const terminal = terminalOf(false, 110);
  const remarks = [
    [verdictLine(report)],
    ...(isSuiteReport(report) ? [] : baselineBlocks(report, terminal)),
    ...determinismBlocks(report.determinism, terminal),
  ].flatMap((lines) => (lines.length > 0 ? lines.join("\n") : []));
  if (isSuiteReport(report) && report.suites) return junitXml(name, suitesByFile(report, remarks));
  if (isSuiteReport(report))
    return junitXml(name, [{ name: targetOf(report), cases: suiteCases(report), remarks }]);
  return junitXml(name, runSuites(report, remarks), report.durationMs);
}
