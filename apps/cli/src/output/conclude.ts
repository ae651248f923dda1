import { statSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import type { RunReport, SuiteReport } from "@toolshape/core";
import type { Settings } from "../arguments/settings.js";
import { printReport, writeReports } from "./publish.js";
import { tell } from "./terminal.js";

type Report = RunReport | SuiteReport;

function failsByItself(report: Report, failOn: Settings["failOn"]): boolean {
  if (report.sessionMisses?.length) return true;
  if ("suite" in report) return report.status !== "passed";
  const { pass, baselineDiff } = report;
  if (!failOn.has("regression") || failOn.has("error") || !baselineDiff) return !pass;
  // A baseline that was just written holds all of this run.
  return baselineDiff.hasRegressions && baselineDiff.written === undefined;
}

/** What `--fail-on` adds to the ways of failing. */
function furtherFailure(report: Report, failOn: Settings["failOn"]): string | undefined {
  if (failOn.has("nondeterminism")) {
    if (!report.determinism) return "determinism could not be checked";
    if (report.determinism.conclusion === "nondeterministic") return "the two runs differ";
  }
  const warnings =
    "suite" in report ? 0 : report.findings.filter(({ severity }) => severity === "warning").length;
  return failOn.has("warning") && warnings > 0 ? `${warnings} warning(s)` : undefined;
}

/** The first of `words` that is a file in the project, as a relative path. */
function projectFile(words: readonly (string | undefined)[]): string | undefined {
  const isFile = (path: string): boolean => {
    try {
      return statSync(path).isFile();
    } catch {
      return false;
    }
  };
  return words
    .map((word) => relative(".", word ?? "."))
    .find((path) => !path.startsWith("..") && !isAbsolute(path) && isFile(path));
}

/** Prints and writes the report, and gives the exit code that `--fail-on` asks for. */
export function conclude(report: Report, settings: Settings, suitePath?: string): number {
  const { failOn } = settings;
  const isSuite = "suite" in report;
  const fails =
    (!isSuite && report.interrupted === true) || (!failOn.has("never") && failsByItself(report, failOn));
  const failure = fails ? undefined : furtherFailure(report, failOn);
  const failed = fails || failure !== undefined;
  printReport(report, settings, { failed, failure });
  for (const miss of report.sessionMisses ?? []) tell(miss);
  writeReports(
    report,
    settings,
    projectFile(isSuite ? [suitePath] : [report.handler, ...(report.server?.command ?? []), settings.file]),
  );
  return failed ? 1 : 0;
}
