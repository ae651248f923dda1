import { caseKey, type RunReport, type SuiteReport } from "@toolshape/core";
import { caseKeysOf, findingsOf } from "../content/finding-problem.js";
import { groupBy } from "../content/group.js";
import { isSuiteReport } from "../content/heading.js";
import { outcomesOf, toolLabel } from "../content/outcomes.js";
import { shorten, shortJson } from "../content/shorten.js";
import { causeOf, inputOf, labelOf, toolOf, wentWrong } from "../content/suite-problem.js";
import { plainLine } from "../plain-text.js";
import { select, toolbar } from "./controls.js";
import { html, type Markup, section } from "./markup.js";

/** A case as the page's script gets it: a tuple, since keys would be repeated for every case. */
export type CaseRow = [
  tool: string,
  outcome: string,
  name: string,
  description: string,
  input: string,
  detail: string,
  checks: string,
];

const LONGEST_CELL = 300;

function runRows(report: RunReport): CaseRow[] {
  const links = findingsOf(report).flatMap((finding) => caseKeysOf(finding).map((key) => ({ key, finding })));
  const linksByCase = groupBy(links, ({ key }) => key);
  const rows = report.results.map(
    (result): CaseRow => [
      toolLabel(report, result.toolName),
      result.classification,
      result.name,
      result.description ?? "",
      shortJson(result.value, LONGEST_CELL, result.literal),
      result.detail ?? "",
      [...new Set(linksByCase.get(caseKey(result))?.map(({ finding }) => finding.check))].join(" "),
    ],
  );
  // The cases that show a finding go on the first page.
  return rows.sort((a, b) => Number(b.at(-1) !== "") - Number(a.at(-1) !== ""));
}

function suiteRows(report: SuiteReport): CaseRow[] {
  return report.cases.map((result) => {
    const { spec, status } = result;
    const input = inputOf(spec);
    return [
      toolLabel(report, toolOf(spec)),
      status,
      labelOf(result),
      spec.name,
      input === undefined ? "" : shortJson(input, LONGEST_CELL),
      wentWrong(result) ? causeOf(result) : "",
      "",
    ];
  });
}

/** Every case, as JSON that cannot end the script element that holds it. */
export function caseData(report: RunReport | SuiteReport): Markup {
  const rows = isSuiteReport(report) ? suiteRows(report) : runRows(report);
  const cells = rows.map((row) => row.map((cell) => plainLine(shorten(cell, LONGEST_CELL))));
  return { markup: JSON.stringify(cells).replaceAll("<", "\\u003c") };
}

/** The page's script fills it from `caseData`. */
export function casesSection(report: RunReport | SuiteReport): Markup {
  return section("cases", "Cases", [
    toolbar("cases", select("outcome", "Outcome", outcomesOf(report))),
    html`<noscript><p>The list of cases and the filters need JavaScript.</p></noscript>
<div class="card"><table class="cases"><thead><tr><th>Outcome</th><th>Case</th><th>Input and reply</th></tr></thead>
<tbody id="cases-list"></tbody></table></div>`,
  ]);
}
