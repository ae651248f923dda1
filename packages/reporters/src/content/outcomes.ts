import type {
  Classification,
  Reach,
  RunReport,
  SuiteCaseStatus,
  SuiteReport,
  ToolReport,
} from "@toolshape/core";
import { breaksOf } from "./contract.js";
import { CLASSIFICATIONS } from "./coverage.js";
import { toolNamesOf } from "./finding-problem.js";
import { groupBy } from "./group.js";
import { isSuiteReport, targetOf } from "./heading.js";
import { TIGHT_ROOM } from "./problem.js";
import { isEntered } from "./reach.js";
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
  /** Errors and breaking changes, or suite cases that went wrong. */
  errors: number;
  reach?: Reach;
  /** Known only for the tool of a server or a module. */
  isEntered?: boolean;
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
    [
      ...report.findings.flatMap((finding) =>
        finding.severity === "error" ? toolNamesOf(finding, report) : [],
      ),
      ...breaksOf(report.baselineDiff, TIGHT_ROOM).flatMap(({ toolName, problem }) =>
        problem.severity === "error" ? [toolName] : [],
      ),
    ],
    (toolName) => toolName,
  );
  const tools = new Map<string | undefined, ToolReport>(report.tools?.map((tool) => [tool.name, tool]));
  return [...groupBy(report.results, ({ toolName }) => toolName)].map(([toolName, results]) => {
    const tool = tools.get(toolName);
    return {
      name: toolLabel(report, toolName),
      ...tally(
        CLASSIFICATIONS,
        results.map(({ classification }) => classification),
      ),
      errors: errors.get(toolName)?.length ?? 0,
      reach: tool ? tool.reach : report.reach,
      isEntered: tool && isEntered(tool),
    };
  });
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
