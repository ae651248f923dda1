import { isUnsafe, type RunReport } from "@toolshape/core";
import {
  CLASSIFICATIONS,
  notesOf,
  type Remark,
  remarkLine,
  runFactsOf,
  skippedToolsOf,
} from "../content/coverage.js";
import { nextStepsOf } from "../content/next-steps.js";
import { counted, firstLines } from "../content/shorten.js";
import { baselineBlocks, determinismBlocks } from "./comparisons.js";
import { findingBlocks } from "./findings.js";
import { hanging, type Terminal } from "./terminal.js";
import { toolTableLines } from "./tool-table.js";

const MOST_REMARKS = 15;

function remarkLines(title: string, remarks: Remark[], terminal: Terminal): string[] {
  if (remarks.length === 0) return [];
  const lines = firstLines(remarks, MOST_REMARKS, remarkLine);
  return [terminal.paint("bold", title), ...lines.flatMap((line) => hanging("  ", line, 4, terminal))];
}

function omissionLines(report: RunReport, terminal: Terminal): string[] {
  const skipped = report.tools?.filter((tool) => tool.skipped !== undefined).length ?? 0;
  const ignored = report.ignored?.length ?? 0;
  return [
    ...remarkLines(`${counted(skipped, "tool")} not tested:`, skippedToolsOf(report), terminal),
    ...remarkLines("Notes:", notesOf(report), terminal),
    ...(ignored > 0 ? [`${counted(ignored, "finding")} ignored by the config's ignore list`] : []),
  ];
}

function countLines(report: RunReport, terminal: Terminal): string[] {
  const { summary, durationMs } = report;
  return [
    `  ${summary.total} case(s) run in ${Math.round(durationMs)}ms`,
    ...CLASSIFICATIONS.map((name) => {
      const line = `${`${name}:`.padEnd(21)}${summary[name]}`;
      return `  ${isUnsafe(name) && summary[name] > 0 ? terminal.paint("red", line) : line}`;
    }),
    ...runFactsOf(report).flatMap(([label, text]) =>
      hanging("  ", `${label}: ${text}`, 2, terminal).map((line, index) =>
        index === 0 ? line : `  ${line}`,
      ),
    ),
  ];
}

export function runBlocks(report: RunReport, terminal: Terminal): string[][] {
  return [
    ...findingBlocks(report, terminal),
    omissionLines(report, terminal),
    report.lint ? toolTableLines(report.lint, terminal) : countLines(report, terminal),
    ...baselineBlocks(report, terminal),
    ...determinismBlocks(report.determinism, terminal),
    nextStepsOf(report).flatMap((step) => hanging("", `Next: ${step}`, 2, terminal)),
  ];
}
