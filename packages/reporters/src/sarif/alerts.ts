import type { Determinism, RunReport, SuiteReport } from "@toolshape/core";
import { problemOfDifference } from "../content/determinism.js";
import { findingsOf, problemOfFinding } from "../content/finding-problem.js";
import { groupBy } from "../content/group.js";
import { isSuiteReport } from "../content/heading.js";
import { AMPLE_ROOM, type Problem } from "../content/problem.js";
import { problemOfCase, wentWrong } from "../content/suite-problem.js";

/** What becomes one SARIF result. */
export interface Alert {
  /** A check's name, `suite-case` or `nondeterminism`. */
  rule: string;
  problem: Problem;
  fingerprint: string;
  place?: string;
}

const keyOf = (...parts: (string | undefined)[]): string => JSON.stringify(parts);

/** One for each case that differs, so that a reply that differs all through is not a hundred alerts. */
function differenceAlerts(determinism: Determinism | undefined): Alert[] {
  const byCase = groupBy(determinism?.differences ?? [], ({ toolName, caseId }) => keyOf(toolName, caseId));
  return [...byCase].flatMap(([fingerprint, [first]]) =>
    first ? { rule: "nondeterminism", problem: problemOfDifference(first, AMPLE_ROOM), fingerprint } : [],
  );
}

function suiteAlerts({ suite, cases }: SuiteReport): Alert[] {
  return cases.filter(wentWrong).map((result) => ({
    rule: "suite-case",
    problem: problemOfCase(result, AMPLE_ROOM),
    fingerprint: keyOf(suite.id, result.spec.id),
  }));
}

function findingAlerts(report: RunReport): Alert[] {
  return findingsOf(report).map((finding) => ({
    rule: finding.check,
    problem: problemOfFinding(finding, AMPLE_ROOM),
    fingerprint: finding.fingerprint,
    place: finding.place,
  }));
}

export function alertsOf(report: RunReport | SuiteReport): Alert[] {
  const own = isSuiteReport(report) ? suiteAlerts(report) : findingAlerts(report);
  return [...own, ...differenceAlerts(report.determinism)];
}
