import type { Determinism, SuiteReport } from "@toolshape/core";

export interface FileReport {
  file: string;
  report: SuiteReport;
  /** Why the suite could not be run. */
  error?: string;
}

const WORST_FIRST = ["nondeterministic", "consistentWithoutReset", "deterministic"] as const;

const sum = (numbers: readonly (number | undefined)[]): number =>
  numbers.reduce((total: number, each) => total + (each ?? 0), 0);

/** Undefined if a suite was not compared, unless another has differed. */
function joinedDeterminism(parts: readonly FileReport[]): Determinism | undefined {
  const all = parts.flatMap(({ report }) => report.determinism ?? []);
  const conclusion = WORST_FIRST.find((word) => all.some((each) => each.conclusion === word));
  if (!conclusion || (all.length < parts.length && conclusion !== "nondeterministic")) return undefined;
  const total = (key: "compared" | "skipped" | "ignored" | "unlisted"): number =>
    sum(all.map((each) => each[key]));
  return {
    compared: total("compared"),
    skipped: total("skipped"),
    ...(all.some(({ ignored }) => ignored !== undefined) && { ignored: total("ignored") }),
    ...(total("unlisted") > 0 && { unlisted: total("unlisted") }),
    differences: parts.flatMap(({ file, report }) =>
      (report.determinism?.differences ?? []).map((each) => ({ ...each, caseId: `${file}: ${each.caseId}` })),
    ),
    conclusion,
  };
}

/** One report of several suites, in which each case names its file. */
export function joinReports(parts: readonly FileReport[], interrupted: boolean): SuiteReport {
  const reports = parts.map(({ report }) => report);
  const joined = (key: "id" | "name", separator: string): string =>
    [...new Set(reports.map(({ suite }) => suite[key]))].join(separator);
  const cases = parts.flatMap(({ file, report }) => report.cases.map((result) => ({ file, ...result })));
  const summary = { total: cases.length, passed: 0, failed: 0, timedOut: 0, cancelled: 0, notRun: 0 };
  for (const { status } of cases) summary[status] += 1;
  const statuses = interrupted ? (["aborted", "failed"] as const) : (["failed", "aborted"] as const);
  const determinism = joinedDeterminism(parts);
  const secondRunErrors = parts.flatMap(({ file, report: { secondRunError } }) =>
    secondRunError === undefined ? [] : `${file}: ${secondRunError}`,
  );
  return {
    schemaVersion: 1,
    suite: { id: joined("id", "+"), name: joined("name", ", ") },
    suites: parts.map(({ file, report: { suite, status, summary }, error }) => ({
      file,
      ...suite,
      status,
      summary,
      ...(error !== undefined && { error }),
    })),
    status: statuses.find((word) => reports.some(({ status }) => status === word)) ?? "passed",
    cases,
    summary,
    ...(determinism && { determinism }),
    ...(secondRunErrors.length > 0 && { secondRunError: secondRunErrors.join("\n") }),
  };
}
