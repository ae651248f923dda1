import { statSync } from "node:fs";
import { isAbsolute, relative } from "node:path";
import type { RunReport, SuiteReport } from "@toolshape/core";
import type { Settings } from "../arguments/settings.js";
import { printReport, writeReports } from "./publish.js";
import { tell } from "./terminal.js";

function runFails({ pass, findings, baselineDiff }: RunReport, failOn: Settings["failOn"]): boolean {
  if (failOn.has("warning") && findings.some(({ severity }) => severity === "warning")) return true;
  if (!failOn.has("regression") || failOn.has("error") || !baselineDiff) return !pass;
  // A baseline that was just written holds all of this run.
  return baselineDiff.hasRegressions && baselineDiff.written === undefined;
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

/**
 * Prints and writes the report, and gives the exit code that `--fail-on` asks for.
 * @param misses The requests that a replayed session could not answer.
 */
export function conclude(
  report: RunReport | SuiteReport,
  settings: Settings,
  { misses = [], suitePath }: { misses?: readonly string[]; suitePath?: string } = {},
): number {
  const { failOn } = settings;
  const isSuite = "suite" in report;
  // A check that was asked to block, and could not be made, does not pass.
  const varies =
    failOn.has("nondeterminism") &&
    (report.determinism?.conclusion ?? "nondeterministic") === "nondeterministic";
  const wasInterrupted = !isSuite && report.interrupted === true;
  const failed =
    wasInterrupted ||
    (!failOn.has("never") &&
      (misses.length > 0 || varies || (isSuite ? report.status !== "passed" : runFails(report, failOn))));
  const failure = misses.length > 0 ? `the session had no answer for ${misses.length} request(s)` : undefined;
  printReport(report, settings, { failed, failure });
  for (const miss of misses) tell(miss);
  writeReports(
    report,
    settings,
    projectFile(isSuite ? [suitePath] : [report.handler, ...(report.server?.command ?? []), settings.file]),
  );
  return failed ? 1 : 0;
}
