import type { Determinism, RunReport, SuiteReport } from "@toolshape/core";
import { breaksOf } from "../content/contract.js";
import { problemOfDifference } from "../content/determinism.js";
import { entriesOf } from "../content/entries.js";
import { groupBy } from "../content/group.js";
import { isSuiteReport } from "../content/heading.js";
import { AMPLE_ROOM, type Problem } from "../content/problem.js";
import type { Standing } from "../content/standing.js";
import { problemOfCase, wentWrong } from "../content/suite-problem.js";

/** What becomes one SARIF result. */
export interface Alert {
  /** A check's name, or one of the other rules of `rulesOf`. */
  rule: string;
  problem: Problem;
  fingerprint: string;
  place?: string;
  standing?: Standing;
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
    fingerprint: keyOf(result.file ?? suite.id, result.spec.id),
    place: result.file,
  }));
}

function runAlerts(report: RunReport): Alert[] {
  // A break that this run has accepted into the baseline needs no alert.
  const breaks = report.baselineDiff?.written ? [] : breaksOf(report.baselineDiff, AMPLE_ROOM);
  return [
    ...breaks.map(
      ({ problem, fingerprint }): Alert => ({ rule: problem.kind, problem, fingerprint, standing: "new" }),
    ),
    ...entriesOf(report, AMPLE_ROOM).map(({ finding: { check, fingerprint, place }, problem, standing }) => ({
      rule: check,
      problem,
      fingerprint,
      place,
      standing,
    })),
  ];
}

export function alertsOf(report: RunReport | SuiteReport): Alert[] {
  const own = isSuiteReport(report) ? suiteAlerts(report) : runAlerts(report);
  return [...own, ...differenceAlerts(report.determinism)];
}
