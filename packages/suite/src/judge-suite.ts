import { maskText, type Observation, type Suite, type SuiteReport } from "@toolshape/core";
import { judgeCases, type Replays } from "./judge-case.js";
import { printable } from "./printable.js";

/** Options of `judgeSuite`. */
export interface JudgeOptions {
  /** Values to mask wherever they occur, beside those that look secret. Default: none. */
  secrets?: readonly string[];
  /** Whether the run was stopped from outside, as by Ctrl-C. Default: false. */
  interrupted?: boolean;
  /** By id, what came of the cases that replay a finding. Default: none, so that they are `notRun`. */
  replays?: Replays;
}

function statusOf(summary: SuiteReport["summary"], interrupted: boolean): SuiteReport["status"] {
  if (summary.passed === summary.total) return "passed";
  const wasCutShort = interrupted && summary.cancelled + summary.notRun > 0;
  return wasCutShort || summary.failed + summary.timedOut === 0 ? "aborted" : "failed";
}

/**
 * The report of a suite, masked and abbreviated. `observations` are in the order of `suiteCalls`, and the calls after the
 * last of them are `notRun`. A timeout or a dead server makes the suite `failed`; an interruption makes it `aborted`.
 */
export function judgeSuite(
  suite: Suite,
  observations: readonly Observation[],
  options: JudgeOptions = {},
): SuiteReport {
  const { secrets = [], interrupted = false, replays } = options;
  const cases = judgeCases(suite.cases, observations, replays, interrupted).map(({ result }) =>
    printable(result, secrets),
  );
  const summary = { total: cases.length, passed: 0, failed: 0, timedOut: 0, cancelled: 0, notRun: 0 };
  for (const { status } of cases) summary[status] += 1;
  return {
    schemaVersion: 1,
    suite: { id: maskText(suite.id, secrets), name: maskText(suite.name, secrets) },
    status: statusOf(summary, interrupted),
    cases,
    summary,
  };
}
