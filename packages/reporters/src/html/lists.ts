import type { RunReport, SuiteReport } from "@toolshape/core";
import { checksOf } from "../content/checks.js";
import { findingsOf, problemOfFinding } from "../content/finding-problem.js";
import { isSuiteReport } from "../content/heading.js";
import { outcomesOf, type ToolOutcomes, toolLabel } from "../content/outcomes.js";
import { AMPLE_ROOM, detail } from "../content/problem.js";
import { firstLines, shorten } from "../content/shorten.js";
import { problemOfCase, toolOf, wentWrong } from "../content/suite-problem.js";
import { plainLine } from "../plain-text.js";
import { html, type Markup, section } from "./markup.js";
import { problemCard } from "./problem-card.js";

const MOST_CASE_NAMES = 8;

function select(id: string, label: string, values: readonly string[]): Markup {
  const options = values.map(plainLine).map((value) => html`<option value="${value}">${value}</option>`);
  return html`<label>${label} <select id="${id}"><option value="">all</option>${options}</select></label>`;
}

function toolbar(id: string, filter: Markup): Markup {
  return html`<div class="toolbar">${filter}<span id="${id}-count" role="status"></span>
<button id="${id}-previous" hidden>Previous</button><button id="${id}-next" hidden>Next</button></div>`;
}

function cardsOf(report: RunReport | SuiteReport): Markup[] {
  if (isSuiteReport(report)) {
    return report.cases
      .filter(wentWrong)
      .map((result) =>
        problemCard(problemOfCase(result, AMPLE_ROOM), toolLabel(report, toolOf(result.spec))),
      );
  }
  const checks = checksOf(report);
  return findingsOf(report).map((finding) => {
    const problem = problemOfFinding(finding, AMPLE_ROOM);
    const names = firstLines(finding.cases, MOST_CASE_NAMES, (name) => shorten(name, 200)).join(", ");
    const details = [...problem.details, ...detail("cases", "prose", names)];
    return problemCard(
      { ...problem, details },
      toolLabel(report, finding.toolName),
      shorten(checks.get(finding.check)?.description ?? "", AMPLE_ROOM.characters),
    );
  });
}

/** The two lists that the page's script filters and pages. The cases are long, so they follow `between`. */
export function filteredLists(
  report: RunReport | SuiteReport,
  tools: ToolOutcomes[],
  between: Markup,
): Markup {
  const findings = html`${toolbar("findings", select("severity", "Severity", ["error", "warning"]))}
<div id="findings-list">${cardsOf(report)}</div>`;
  const cases = html`${toolbar("cases", select("outcome", "Outcome", outcomesOf(report)))}
<noscript><p>The list of cases and the filters need JavaScript.</p></noscript>
<div class="card"><table class="cases"><thead><tr><th>Outcome</th><th>Case</th><th>Input and reply</th></tr></thead>
<tbody id="cases-list"></tbody></table></div>`;
  return html`<div><div class="filters" role="search">
<input id="search" type="search" placeholder="Search findings and cases" aria-label="Search findings and cases">
${select(
  "tool",
  "Tool",
  tools.map(({ name }) => name),
)}</div>
${section("findings", isSuiteReport(report) ? "Failures" : "Findings", findings)}${between}${section("cases", "Cases", cases)}</div>`;
}
