import type { Coverage, FileCoverage } from "@toolshape/core";
import { counted } from "../content/shorten.js";
import { coverageLine, fileLabel, missedPlace, percentOf } from "../content/source.js";
import { html, type Markup, section } from "./markup.js";
import { titledTable } from "./titled-table.js";

const MOST_FILES = 100;

/** @param ranges Such as `1-4,9`. */
function lineCount(ranges: string): number {
  return ranges
    .split(",")
    .filter(Boolean)
    .reduce((sum, range) => {
      const [from = 0, to = from] = range.split("-").map(Number);
      return sum + to - from + 1;
    }, 0);
}

function filesTable(files: FileCoverage[]): Markup | false {
  const counts = files
    .map(({ file, reached, missed }) => ({ file, reached: lineCount(reached), missed: lineCount(missed) }))
    .filter(({ reached, missed }) => reached + missed > 0)
    .sort((a, b) => b.missed - a.missed);
  const rows = counts.slice(0, MOST_FILES).map(({ file, reached, missed }) => {
    const percent = percentOf(reached, reached + missed);
    return html`<tr><th scope="row">${fileLabel(file)}</th>
<td class="plot"><div class="meter" role="img" aria-label="${percent}%"><i style="width:${percent}%"></i></div></td>
<td data-label="Reached">${percent}%</td><td data-label="Lines">${reached}/${reached + missed}</td></tr>`;
  });
  const rest = counts.length - rows.length;
  return (
    rows.length > 0 &&
    html`<div class="card"><table class="chart files"><thead><tr><th>File</th><th></th><th>Reached</th><th>Lines</th></tr></thead>
<tbody>${rows}</tbody></table></div>${rest > 0 && html`<p class="muted">… and ${rest} more, listed with <code>--coverage</code>.</p>`}`
  );
}

/** How much of each file the calls reached, those with the most missed lines first. */
export function coverageSection(coverage: Coverage): Markup {
  return section("coverage", "Coverage", [
    html`<p>${coverageLine(coverage)}</p>`,
    filesTable(coverage.files),
    titledTable(
      "The longest parts that nothing reached",
      coverage.largestMissed.map((part) => [missedPlace(part), counted(part.lines, "line")]),
    ),
  ]);
}
