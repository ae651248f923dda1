import type { Determinism, RunReport } from "@toolshape/core";
import { baselineCounts, baselineTitle, type ChangeList, changeListsOf } from "../content/baseline.js";
import { breaksOf } from "../content/contract.js";
import { determinismSummary, problemOfDifference } from "../content/determinism.js";
import { TIGHT_ROOM } from "../content/problem.js";
import { plainLine } from "../plain-text.js";
import { problemLines } from "./problem.js";
import { alignedRows, indented, type Style, type Terminal } from "./terminal.js";

const MOST_CHANGES: Record<ChangeList["tone"], number> = { bad: 50, neutral: 10, good: 10 };
const MOST_DIFFERENCES = 10;
const STYLES: Record<ChangeList["tone"], Style> = { bad: "red", neutral: "yellow", good: "green" };

export function baselineBlocks(report: RunReport, terminal: Terminal): string[][] {
  const diff = report.baselineDiff;
  if (!diff) return [];
  const counts = baselineCounts(report);
  const breaks = breaksOf(diff, TIGHT_ROOM);
  return [
    [`baseline: ${plainLine(baselineTitle(diff))}`, ...(counts.length > 0 ? [`  ${counts.join("  ")}`] : [])],
    breaks.length > 0
      ? [terminal.paint("red", `REGRESSION — ${breaks.length} change(s) that can break a caller:`)]
      : [],
    ...breaks.map(({ problem }) => problemLines(problem, terminal)),
    ...changeListsOf(diff).map(({ title, tone, rows }) => {
      const rest = rows.length - MOST_CHANGES[tone];
      return [
        terminal.paint(STYLES[tone], `${title}:`),
        ...alignedRows(rows.slice(0, MOST_CHANGES[tone]), terminal),
        ...(rest > 0 ? [`  … and ${rest} more`] : []),
      ];
    }),
  ];
}

export function determinismBlocks(determinism: Determinism | undefined, terminal: Terminal): string[][] {
  if (!determinism) return [];
  const { conclusion, differences } = determinism;
  const { counts, meaning } = determinismSummary(determinism);
  const rest = differences.length - MOST_DIFFERENCES;
  return [
    [
      `determinism: ${terminal.paint(conclusion === "deterministic" ? "green" : "yellow", conclusion)}`,
      ...indented(counts, 2, terminal),
      ...indented(meaning, 2, terminal),
    ],
    ...differences
      .slice(0, MOST_DIFFERENCES)
      .map((difference) => problemLines(problemOfDifference(difference, TIGHT_ROOM), terminal)),
    rest > 0 ? [`… and ${rest} more difference(s), all listed with --json`] : [],
  ];
}
