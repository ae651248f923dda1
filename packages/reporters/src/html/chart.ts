import type { Outcome, ToolOutcomes } from "../content/outcomes.js";
import { reachTotals } from "../content/reach.js";
import { plainLine } from "../plain-text.js";
import { html, type Markup, section } from "./markup.js";

function bar({ counts, total }: ToolOutcomes, outcomes: readonly Outcome[], longest: number): Markup {
  const parts = outcomes
    .map((outcome, index) => ({ outcome, count: counts[index] ?? 0 }))
    .filter(({ count }) => count > 0);
  const label = parts.map(({ outcome, count }) => `${count} ${outcome}`).join(", ");
  return html`<div class="bar" role="img" aria-label="${label}" style="width:${((100 * total) / longest).toFixed(1)}%">${parts.map(
    ({ outcome, count }) =>
      html`<i class="${outcome}" style="flex-grow:${count}" title="${count} ${outcome}"></i>`,
  )}</div>`;
}

/** A bar for each tool, split by how its cases ended, beside how far the run got into it. */
export function chartSection(tools: ToolOutcomes[], outcomes: readonly Outcome[]): Markup {
  const longest = tools.reduce((most, { total }) => Math.max(most, total), 1);
  const hasReach = tools.some(({ reach }) => reach);
  const rows = tools.map((tool) => {
    const name = plainLine(tool.name);
    const totals = tool.reach && reachTotals([tool.reach]);
    return html`<tr><th scope="row"><button value="${name}" title="Show only this tool">${name}</button></th>
<td class="plot">${bar(tool, outcomes, longest)}</td><td>${tool.total}</td><td class="${tool.errors > 0 ? "bad" : "muted"}">${tool.errors}</td>
${hasReach && html`<td class="${tool.reach?.validAccepted === 0 && "bad"}">${totals?.accepted}</td><td>${totals?.exercised}</td>`}</tr>`;
  });
  const reachHeads = html`<th>Valid accepted</th><th>Constraints exercised</th>`;
  return section(
    "tools",
    "Outcomes by tool",
    html`<div class="card scroll"><table class="chart"><thead><tr><th>Tool</th><th>Outcomes</th><th>Cases</th><th>Errors</th>${hasReach && reachHeads}</tr></thead>
<tbody>${rows}</tbody></table></div>`,
  );
}
