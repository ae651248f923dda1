import type { BaselineDiff, Determinism, RunReport, SuiteReport } from "@toolshape/core";
import { baselineCounts, baselineTitle, changeListsOf } from "../content/baseline.js";
import { notesOf, remarkLine, runFactsOf, skippedToolsOf } from "../content/coverage.js";
import { determinismSummary, problemOfDifference } from "../content/determinism.js";
import { findingsOf, problemOfFinding } from "../content/finding-problem.js";
import { headingOf, isSuiteReport } from "../content/heading.js";
import { ignoredOf } from "../content/ignored.js";
import { outcomesOf, toolOutcomesOf } from "../content/outcomes.js";
import type { Problem, Room } from "../content/problem.js";
import { reachTotals } from "../content/reach.js";
import { counted } from "../content/shorten.js";
import { problemOfCase, wentWrong } from "../content/suite-problem.js";
import { verdictOf } from "../content/verdict.js";
import { problemText } from "../text/problem.js";
import { code, codeBlock, folded, table, withinBudget } from "./syntax.js";
import { toolTable } from "./tool-table.js";

const ROOM: Room = { characters: 600, lines: 20 };

// In bytes. With three lists of remarks and six of changes, they add up to well under a job summary's 1 MiB.
const BUDGETS = {
  errors: 400_000,
  warnings: 100_000,
  tools: 60_000,
  remarks: 30_000,
  changes: 25_000,
  differences: 50_000,
};

function problemList(problems: Problem[], bytes: number): string {
  const parts = problems.map((problem) => {
    const { kind, subject, tally } = problem;
    const title = [kind, ...subject].map(code).join(" ");
    return `#### ${title}${tally ? ` · ${tally}` : ""}\n\n${codeBlock(problemText(problem))}`;
  });
  return withinBudget(parts, bytes, "\n\n");
}

function countsTable(report: RunReport | SuiteReport): string {
  const counts: Partial<Record<string, number>> = report.summary;
  const outcomes = outcomesOf(report);
  const row = [report.summary.total, ...outcomes.map((outcome) => counts[outcome] ?? 0)];
  return table(["Cases", ...outcomes], [row], BUDGETS.tools, true);
}

function toolsTable(report: RunReport): string[] {
  const rows = toolOutcomesOf(report).map(({ name, counts, errors, reach }) => {
    const totals = reach && reachTotals([reach]);
    return [code(name), errors, ...counts, totals?.accepted ?? "", totals?.exercised ?? ""];
  });
  if (!report.server || rows.length === 0) return [];
  const head = ["Tool", "Errors", ...outcomesOf(report), "Valid accepted", "Constraints exercised"];
  return [folded(`${counted(rows.length, "tool")} tested`, table(head, rows, BUDGETS.tools, true))];
}

function remarkSection(title: string, lines: string[]): string[] {
  const items = lines.map((line) => `- ${code(line)}`);
  return lines.length > 0 ? [`### ${title}`, withinBudget(items, BUDGETS.remarks, "\n")] : [];
}

function baselineSection(diff: BaselineDiff | undefined): string[] {
  if (!diff) return [];
  return [
    "### Baseline",
    `${code(baselineTitle(diff))} · ${baselineCounts(diff).join(" · ")}`,
    ...changeListsOf(diff).flatMap(({ title, rows }) => [
      `**${title}**`,
      table(
        ["Name", "Change"],
        rows.map((row) => row.map(code)),
        BUDGETS.changes,
      ),
    ]),
  ];
}

function determinismSection(determinism: Determinism | undefined): string[] {
  if (!determinism) return [];
  const { counts, meaning } = determinismSummary(determinism);
  const problems = determinism.differences.map((difference) => problemOfDifference(difference, ROOM));
  return [
    `### Determinism: ${code(determinism.conclusion)}`,
    `${counts}. ${meaning}`,
    problemList(problems, BUDGETS.differences),
  ];
}

function runSections(report: RunReport): string[] {
  const problems = findingsOf(report).map((finding) => problemOfFinding(finding, ROOM));
  const errors = problems.filter(({ severity }) => severity === "error");
  const warnings = problems.filter(({ severity }) => severity === "warning");
  return [
    runFactsOf(report)
      .map(([label, text]) => `- ${label}: ${code(text)}`)
      .join("\n"),
    ...(errors.length > 0
      ? [`### ${counted(errors.length, "error")}`, problemList(errors, BUDGETS.errors)]
      : []),
    ...(warnings.length > 0
      ? [folded(counted(warnings.length, "warning"), problemList(warnings, BUDGETS.warnings))]
      : []),
    ...toolsTable(report),
    ...remarkSection("Tools not tested", skippedToolsOf(report).map(remarkLine)),
    ...remarkSection("Notes", notesOf(report).map(remarkLine)),
    ...remarkSection(
      "Ignored findings",
      ignoredOf(report).map((entry) => entry.join(": ")),
    ),
    ...baselineSection(report.baselineDiff),
  ];
}

function suiteSections({ cases }: SuiteReport): string[] {
  const problems = cases.filter(wentWrong).map((result) => problemOfCase(result, ROOM));
  const rows = cases.map(({ spec, status }) => [code(spec.id), code(spec.name), status]);
  return [
    ...(problems.length > 0 ? ["### Cases that did not pass", problemList(problems, BUDGETS.errors)] : []),
    folded(`All ${counted(rows.length, "case")}`, table(["Case", "Name", "Status"], rows, BUDGETS.tools)),
  ];
}

/** GitHub-flavoured Markdown for a job summary. It stays under 1 MiB, and counts whatever it leaves out. */
export function formatMarkdown(report: RunReport | SuiteReport): string {
  const { command, tested } = headingOf(report);
  const { word, separator, reason } = verdictOf(report);
  const sections = [
    `## ${command}: ${code(tested)}`,
    `${word === "PASS" ? "✅" : "❌"} **${word}**${separator}${reason}`,
    !isSuiteReport(report) && report.lint ? toolTable(report.lint, BUDGETS.tools) : countsTable(report),
    ...(isSuiteReport(report) ? suiteSections(report) : runSections(report)),
    ...determinismSection(report.determinism),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
