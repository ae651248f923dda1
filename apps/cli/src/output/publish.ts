import type { ReplayReport, RunReport, SuiteReport } from "@toolshape/core";
import { jsonChunks, writeAtomically } from "@toolshape/files";
import * as reporters from "@toolshape/reporters";
import type { Settings } from "../arguments/settings.js";
import { version } from "../version.js";
import { appendToJobSummary, isJobSummary } from "./job-summary.js";
import { REPORTER_NAMES, REPORTERS, type ReporterRow } from "./reporters.js";
import { sarifArtifact } from "./sarif-artifact.js";
import { print, printChunks, textOptions } from "./terminal.js";
import type { Write } from "./write-each.js";

type Formatter = (
  report: RunReport | SuiteReport,
  options: reporters.SarifOptions,
) => string | Iterable<string>;

const FORMATTERS: Record<ReporterRow["formatter"], Formatter> = { ...reporters, formatJson: jsonChunks };

export async function printReport(
  report: RunReport | SuiteReport | ReplayReport,
  { json }: Settings,
): Promise<void> {
  if (json) await printChunks(jsonChunks(report));
  else print(reporters.formatText(report, textOptions()));
}

/** @param suitePath The file that SARIF attaches a suite's failures to. */
export function reportWrites(
  report: RunReport | SuiteReport,
  settings: Settings,
  suitePath?: string,
): Write[] {
  return REPORTER_NAMES.flatMap((name) => {
    const path = settings[name];
    if (path === undefined) return [];
    const write = (): void => {
      const format = FORMATTERS[REPORTERS[name].formatter];
      const text = format(report, {
        artifact: sarifArtifact(report, settings, suitePath),
        version: version(),
      });
      if (isJobSummary(path)) appendToJobSummary(path, text);
      else writeAtomically(path, text, `--${name} file`);
    };
    return { what: `--${name} file ${path}`, write };
  });
}
