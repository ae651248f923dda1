import { existsSync, statSync } from "node:fs";
import { resolve } from "node:path";
import type { ReplayReport, RunReport, SuiteReport } from "@toolshape/core";
import {
  formatHtml,
  formatJunit,
  formatMarkdown,
  formatSarif,
  formatText,
  type TextOptions,
} from "@toolshape/reporters";
import type { Settings } from "../arguments/settings.js";
import { refuseUsage } from "../arguments/usage-error.js";
import { assertWritable, writeAtomically } from "../files/atomic-write.js";
import { version } from "../version.js";
import { jsonText } from "./json-text.js";
import { print, textOptions } from "./terminal.js";

const FORMATS = ["report", "junit", "sarif", "html", "markdown"] as const;

/** Fails before a long run if an output cannot be written, or would overwrite an input or another output. */
export function checkOutputs(settings: Settings, inputs: readonly string[]): void {
  const { baseline, session, recordSession, mcpConfig, file, pack = [] } = settings;
  const kept = [...inputs, ...pack, baseline, session, recordSession, mcpConfig, file];
  const taken = new Set(kept.flatMap((path) => (path === undefined ? [] : resolve(path))));
  for (const format of FORMATS) {
    const path = settings[format];
    if (path === undefined) continue;
    if (path === "-")
      refuseUsage(`--${format} takes a file, not "-".`, "Use --json, or name a file such as /dev/stdout.");
    assertWritable(path, `--${format} file`);
    if (taken.has(resolve(path)))
      refuseUsage(
        `--${format} ${path} would overwrite a file that this command also uses.`,
        "Give it a path of its own.",
      );
    if (!existsSync(path) || statSync(path).isFile()) taken.add(resolve(path));
  }
}

export function printReport(
  report: RunReport | SuiteReport | ReplayReport,
  { json }: Settings,
  verdict: Pick<TextOptions, "failed" | "failure">,
): void {
  print(json ? jsonText(report) : formatText(report, { ...textOptions(), ...verdict }));
}

/** @param artifact The file that SARIF attaches findings to when they have no place of their own. */
export function writeReports(
  report: RunReport | SuiteReport,
  settings: Settings,
  artifact: string | undefined,
): void {
  const formatters: Record<(typeof FORMATS)[number], () => string> = {
    report: () => jsonText(report),
    junit: () => formatJunit(report),
    sarif: () => formatSarif(report, { artifact, version: version() }),
    html: () => formatHtml(report),
    markdown: () => formatMarkdown(report),
  };
  for (const format of FORMATS) {
    const path = settings[format];
    if (path !== undefined) writeAtomically(path, formatters[format](), `--${format} file`);
  }
}
