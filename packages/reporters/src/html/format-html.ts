import type { RunReport, SuiteReport } from "@toolshape/core";
import { runFactsOf } from "../content/coverage.js";
import { headingOf, isSuiteReport } from "../content/heading.js";
import { nextStepsOf } from "../content/next-steps.js";
import { toolOutcomesOf } from "../content/outcomes.js";
import { verdictOf } from "../content/verdict.js";
import { caseData, casesSection } from "./case-rows.js";
import { chartSection } from "./chart.js";
import { sharedFilters } from "./controls.js";
import { coverageSection } from "./coverage.js";
import { cardsOf, findingsSection } from "./findings.js";
import { html, type Markup, section } from "./markup.js";
import { runPage } from "./page-script.js";
import { baselineSection, determinismSection, omissionsSection } from "./sections.js";
import { STYLESHEET } from "./stylesheet.js";
import { toolTableSection } from "./tool-table.js";

const POLICY =
  "default-src 'none'; style-src 'unsafe-inline'; script-src 'unsafe-inline'; img-src data:; base-uri 'none'; form-action 'none'";

function runSection(report: RunReport): Markup {
  const { generatedAt, durationMs, policy } = report;
  const facts = [
    // Coverage has a section of its own.
    ...runFactsOf({ ...report, coverage: undefined }),
    ["run", `${generatedAt}, ${Math.round(durationMs)} ms, ${policy} policy`],
  ];
  return section(
    "run",
    "The run",
    html`<dl class="facts">${facts.map(([label, text]) => html`<dt>${label}</dt><dd>${text}</dd>`)}</dl>`,
  );
}

/** One HTML file that asks for nothing from outside. It follows the reader's light or dark setting. */
export function formatHtml(report: RunReport | SuiteReport): string {
  const { command, tested } = headingOf(report);
  const { word, reason, tally } = verdictOf(report);
  const run = isSuiteReport(report) ? undefined : report;
  const tools = toolOutcomesOf(report);
  const cards = cardsOf(report);
  const toolNames = new Set([...tools.map(({ name }) => name), ...cards.flatMap((card) => card.tools)]);
  const sections: [id: string, link: string, content: Markup | undefined][] = [
    ["findings", run ? "Findings" : "Failures", findingsSection(report, cards)],
    ["baseline", "Baseline", run?.baselineDiff && baselineSection(run, run.baselineDiff)],
    ["determinism", "Determinism", report.determinism && determinismSection(report.determinism)],
    ["tools", "Tools", run?.lint ? toolTableSection(run.lint) : chartSection(report, tools)],
    ["coverage", "Coverage", run?.coverage && coverageSection(run.coverage)],
    ["omissions", "Left out", run && omissionsSection(run, tools)],
    ["run", "The run", run && runSection(run)],
    ["cases", "Cases", casesSection(report)],
  ];
  return html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${{ markup: POLICY }}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<link rel="icon" href="data:,">
<title>${word} · ${command}: ${tested}</title>
<style>${{ markup: STYLESHEET }}</style>
</head>
<body${run?.lint && html` class="lint"`}>
<header>
<nav><span>${command}</span>${sections.map(([id, link, content]) => content && html`<a href="#${id}">${link}</a>`)}</nav>
<h1>${tested}</h1>
<p class="verdict"><strong class="${word.toLowerCase()}">${word}</strong> ${reason}${tally && `; ${tally}`}</p>
${run && nextStepsOf(run).map((step) => html`<p class="muted"><b>Next:</b> ${step}</p>`)}
</header>
<main>
${sharedFilters([...toolNames])}
${sections.map(([, , content]) => content)}
</main>
<script id="case-data" type="application/json">${caseData(report)}</script>
<script>(${{ markup: runPage.toString() }})();</script>
</body>
</html>
`.markup;
}
