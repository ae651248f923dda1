import type { Gate, RunReport, SuiteReport } from "@toolshape/core";
import type { Settings } from "../arguments/settings.js";
import { printReport, writeReports } from "./publish.js";
import { sarifArtifact } from "./sarif-artifact.js";
import { tell } from "./terminal.js";

/** Prints and writes the report, and gives the exit code. */
export function conclude(
  report: (RunReport | SuiteReport) & { gate: Gate },
  settings: Settings,
  suitePath?: string,
): number {
  printReport(report, settings);
  if (report.secondRunError !== undefined)
    tell(`Determinism was not checked, because the second run could not finish. ${report.secondRunError}`);
  for (const miss of report.sessionMisses ?? []) tell(miss);
  writeReports(report, settings, sarifArtifact(report, settings, suitePath));
  if (report.gate.inconclusive) return 2;
  return report.gate.failed ? 1 : 0;
}
