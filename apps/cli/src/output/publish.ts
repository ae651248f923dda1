import type { ReplayReport, RunReport, SuiteReport } from "@toolshape/core";
import { jsonChunks, writeAtomically } from "@toolshape/files";
import * as reporters from "@toolshape/reporters";
import type { Settings } from "../arguments/settings.js";
import { version } from "../version.js";
import { appendToJobSummary, isJobSummary } from "./job-summary.js";
import { REPORTER_NAMES, REPORTERS, type ReporterRow } from "./reporters.js";
import { print, textOptions } from "./terminal.js";

type Formatter = (
  report: RunReport | SuiteReport,
  options: reporters.SarifOptions,
) => string | Iterable<string>;

const FORMATTERS: Record<ReporterRow["formatter"], Formatter> = { ...reporters, formatJson: jsonChunks };

export function printReport(report: RunReport | SuiteReport | ReplayReport, { json }: Settings): void {
  if (json) for (const chunk of jsonChunks(report)) process.stdout.write(chunk);
  else print(reporters.formatText(report, textOptions()));
}

/** @param artifact The file that SARIF attaches findings to when they have no place of their own. */
export function writeReports(
  report: RunReport | SuiteReport,
  settings: Settings,
  artifact: string | undefined,
): void {
  for (const name of REPORTER_NAMES) {
    const path = settings[name];
    if (path === undefined) continue;
    const format = FORMATTERS[REPORTERS[name].formatter];
    const text = format(report, { artifact, version: version() });
    if (isJobSummary(path)) appendToJobSummary(path, text);
    else writeAtomically(path, text, `--${name} file`);
  }
}
