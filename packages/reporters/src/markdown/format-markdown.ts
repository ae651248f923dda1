import type { Determinism, RunReport, SuiteReport } from "@toolshape/core";
import { baselineCounts, baselineTitle, changeListsOf } from "../content/baseline.js";
import { breaksOf } from "../content/contract.js";
import { notesOf, remarkLine, runFactsOf, skippedToolsOf } from "../content/coverage.js";
import { determinismSummary, problemOfDifference } from "../content/determinism.js";
import { entriesOf } from "../content/entries.js";
import { headingOf, isSuiteReport } from "../content/heading.js";
import { ignoredOf } from "../content/ignored.js";
import { nextStepsOf } from "../content/next-steps.js";
import { outcomesOf, toolOutcomesOf } from "../content/outcomes.js";
import type { Problem, Room } from "../content/problem.js";
import { reachTotals } from "../content/reach.js";
import { counted } from "../content/shorten.js";
import { labelOf, problemOfCase, wentWrong } from "../content/suite-problem.js";
import { verdictOf } from "../content/verdict.js";
import { problemText } from "../text/problem.js";
import { code, codeBlock, folded, table, withinBudget } from "./syntax.js";
import { toolTable } from "./tool-table.js";

const ROOM: Room = { characters: 600, lines: 20 };

// In bytes. With four lists of remarks and nine of changes, they add up to well under a job summary's 1 MiB.
const BUDGETS = {
  breaks: 80_000,
  errors: 300_000,
  excused: 60_000,
  warnings: 100_000,
  tools: 60_000,
  remarks: 20_000,
  changes: 15_000,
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

function baselineSection(report: RunReport): string[] {
  const diff = report.baselineDiff;
  if (!diff) return [];
  return [
    "### Baseline",
    [code(baselineTitle(diff)), ...baselineCounts(report)].join(" · "),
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

/** What counts against the run is open. What the baseline excuses is folded, as the warnings are. */
function findingSections(report: RunReport): string[] {
  const entries = entriesOf(report, ROOM);
  const errors = entries.filter(({ finding }) => finding.severity === "error");
  const open = (title: string, body: string): string => `### ${title}\n\n${body}`;
  const lists = [
    [breaksOf(report.baselineDiff, ROOM), "change", " that can break a caller", BUDGETS.breaks, open],
    [errors.filter(({ excused }) => !excused), "error", "", BUDGETS.errors, open],
    [
      errors.filter(({ excused }) => excused),
      "error",
      " that the baseline lets pass",
      BUDGETS.excused,
      folded,
    ],
    [
      entries.filter(({ finding }) => finding.severity === "warning"),
      "warning",
      "",
      BUDGETS.warnings,
      folded,
    ],
  ] as const;
  return lists.flatMap(([list, noun, which, bytes, layOut]) => {
    const problems = list.map(({ problem }) => problem);
    return problems.length > 0
      ? layOut(counted(problems.length, noun) + which, problemList(problems, bytes))
      : [];
  });
}

function runSections(report: RunReport): string[] {
  return [
    runFactsOf(report)
      .map(([label, text]) => `- ${label}: ${code(text)}`)
      .join("\n"),
    ...findingSections(report),
    ...toolsTable(report),
    ...remarkSection("Tools not tested", skippedToolsOf(report).map(remarkLine)),
    ...remarkSection("Next", nextStepsOf(report)),
    ...remarkSection("Notes", notesOf(report).map(remarkLine)),
    ...remarkSection(
      "Ignored findings",
      ignoredOf(report).map((entry) => entry.join(": ")),
    ),
    ...baselineSection(report),
  ];
}

function suiteSections({ cases }: SuiteReport): string[] {
  const problems = cases.filter(wentWrong).map((result) => problemOfCase(result, ROOM));
  const rows = cases.map((result) => [code(labelOf(result)), code(result.spec.name), result.status]);
  return [
    ...(problems.length > 0 ? ["### Cases that did not pass", problemList(problems, BUDGETS.errors)] : []),
    folded(`All ${counted(rows.length, "case")}`, table(["Case", "Name", "Status"], rows, BUDGETS.tools)),
  ];
}

/** GitHub-flavoured Markdown for a job summary. It stays under 1 MiB, and counts whatever it leaves out. */
export function formatMarkdown(report: RunReport | SuiteReport): string {
  const { command, tested } = headingOf(report);
  const { word, separator, reason, tally } = verdictOf(report);
  const sections = [
    `## ${command}: ${code(tested)}`,
    `${word === "PASS" ? "✅" : "❌"} **${word}**${separator}${reason}`,
    tally,
    !isSuiteReport(report) && report.lint ? toolTable(report.lint, BUDGETS.tools) : countsTable(report),
    ...(isSuiteReport(report) ? suiteSections(report) : runSections(report)),
    ...determinismSection(report.determinism),
  ];
  return `${sections.filter(Boolean).join("\n\n")}\n`;
}
