import type { Classification, Reach, RunReport, SuiteCaseStatus, SuiteReport } from "@toolshape/core";
import { CLASSIFICATIONS } from "./coverage.js";
import { groupBy } from "./group.js";
import { isSuiteReport, targetOf } from "./heading.js";
import { shorten } from "./shorten.js";
import { toolOf, wentWrong } from "./suite-problem.js";

export type Outcome = Classification | SuiteCaseStatus;

const STATUSES: readonly Outcome[] = ["passed", "failed", "timedOut", "cancelled", "notRun"];

/** How one tool's cases ended. */
export interface ToolOutcomes {
  name: string;
  /** In the order of `outcomesOf`. */
  counts: number[];
  total: number;
  /** Error findings, or suite cases that went wrong. */
  errors: number;
  reach?: Reach;
}

export function outcomesOf(report: RunReport | SuiteReport): readonly Outcome[] {
  return isSuiteReport(report) ? STATUSES : CLASSIFICATIONS;
}

/** The name under which a tool is listed. A handler stands in for the one tool of its run. */
export function toolLabel(report: RunReport | SuiteReport, toolName: string | undefined): string {
  return toolName === undefined ? targetOf(report) : shorten(toolName, 200);
}

function tally(all: readonly Outcome[], ended: Outcome[]): Pick<ToolOutcomes, "counts" | "total"> {
  return { counts: all.map((outcome) => ended.filter((one) => one === outcome).length), total: ended.length };
}

function runOutcomes(report: RunReport): ToolOutcomes[] {
  const errors = groupBy(
    report.findings.filter(({ severity }) => severity === "error"),
    ({ toolName }) => toolName,
  );
  const reaches = new Map(report.tools?.map(({ name, reach }) => [name, reach]));
  return [...groupBy(report.results, ({ toolName }) => toolName)].map(([toolName, results]) => ({
    name: toolLabel(report, toolName),
    ...tally(
      CLASSIFICATIONS,
      results.map(({ classification }) => classification),
    ),
    errors: errors.get(toolName)?.length ?? 0,
    reach: toolName === undefined ? report.reach : reaches.get(toolName),
  }));
}

function suiteOutcomes(report: SuiteReport): ToolOutcomes[] {
  return [...groupBy(report.cases, ({ spec }) => toolOf(spec))].map(([toolName, cases]) => ({
    name: toolLabel(report, toolName),
    ...tally(
      STATUSES,
      cases.map(({ status }) => status),
    ),
    errors: cases.filter(wentWrong).length,
  }));
}

/** Each tool that was called, those with the most errors first. */
export function toolOutcomesOf(report: RunReport | SuiteReport): ToolOutcomes[] {
  return (isSuiteReport(report) ? suiteOutcomes(report) : runOutcomes(report)).sort(
    (a, b) => b.errors - a.errors,
  );
}
