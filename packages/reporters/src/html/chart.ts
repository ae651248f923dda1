import type { RunReport, SuiteReport } from "@toolshape/core";
import { isSuiteReport } from "../content/heading.js";
import { type Outcome, outcomesOf, type ToolOutcomes } from "../content/outcomes.js";
import { reachTotals } from "../content/reach.js";
import { counted } from "../content/shorten.js";
import { plainLine } from "../plain-text.js";
import { html, type Markup, section } from "./markup.js";

/** The counts, which are also the chart's legend. */
function tiles(report: RunReport | SuiteReport): Markup {
  const counts: Partial<Record<string, number>> = report.summary;
  const ofOutcomes = outcomesOf(report).map(
    (outcome) =>
      html`<li class="card"><b class="${counts[outcome] === 0 && "muted"}">${counts[outcome]}</b><span class="outcome ${outcome}">${outcome}</span></li>`,
  );
  return html`<ul class="tiles"><li class="card"><b>${report.summary.total}</b>cases</li>${ofOutcomes}</ul>`;
}

/** @param errors Many errors make no case unsafe, so they get a part of their own: no such tool may look sound. */
function bar(
  { counts, total }: ToolOutcomes,
  errors: number,
  outcomes: readonly Outcome[],
  longest: number,
): Markup {
  const parts = outcomes
    .map((outcome, index) => ({ outcome, count: counts[index] ?? 0 }))
    .filter(({ count }) => count > 0);
  const ofErrors = errors > 0 && counted(errors, "error");
  const label = [ofErrors, ...parts.map(({ outcome, count }) => `${count} ${outcome}`)]
    .filter(Boolean)
    .join(", ");
  return html`<div class="bar" role="img" aria-label="${label}" style="--share:${(total / longest).toFixed(3)}">${
    ofErrors && html`<b>${ofErrors}</b>`
  }${parts.map(
    ({ outcome, count }) =>
      html`<i class="${outcome}" style="flex-grow:${count}" title="${count} ${outcome}"></i>`,
  )}</div>`;
}

function reachCells({ reach, isEntered }: ToolOutcomes): Markup {
  const totals = reach && reachTotals([reach]);
  return html`<td data-label="Valid accepted" class="${isEntered === false && "doubtful"}">${totals?.accepted}</td>
<td data-label="Constraints exercised">${totals?.exercised}</td>`;
}

/** A bar for each tool, split by how its cases ended, beside how far the run got into it. */
export function chartSection(report: RunReport | SuiteReport, tools: ToolOutcomes[]): Markup {
  const longest = tools.reduce((most, { total }) => Math.max(most, total), 1);
  const hasReach = tools.some(({ reach }) => reach);
  const rows = tools.map((tool) => {
    const name = plainLine(tool.name);
    // A suite's errors are cases, which the bar shows already.
    const plot = bar(tool, isSuiteReport(report) ? 0 : tool.errors, outcomesOf(report), longest);
    return html`<tr><th scope="row"><button value="${name}" title="Show only this tool">${name}</button>${
      tool.isEntered === false && html`<small class="doubtful">not entered</small>`
    }</th><td class="plot">${plot}</td><td data-label="Cases">${tool.total}</td>
<td data-label="Errors" class="${tool.errors > 0 ? "bad" : "muted"}">${tool.errors}</td>${hasReach && reachCells(tool)}</tr>`;
  });
  const reachHeads = html`<th>Valid accepted</th><th>Constraints exercised</th>`;
  return section("tools", "Outcomes by tool", [
    tiles(report),
    rows.length > 0 &&
      html`<div class="card"><table class="chart"><thead><tr><th>Tool</th><th>Outcomes</th><th>Cases</th><th>Errors</th>${hasReach && reachHeads}</tr></thead>
<tbody>${rows}</tbody></table></div>`,
  ]);
}
