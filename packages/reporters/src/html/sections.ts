import type { BaselineDiff, Determinism, RunReport } from "@toolshape/core";
import { baselineCounts, baselineTitle, changeListsOf } from "../content/baseline.js";
import { notesOf, type Remark, skippedToolsOf } from "../content/coverage.js";
import { determinismSummary, problemOfDifference } from "../content/determinism.js";
import { ignoredOf } from "../content/ignored.js";
import type { ToolOutcomes } from "../content/outcomes.js";
import { AMPLE_ROOM } from "../content/problem.js";
import { firstLines, shorten } from "../content/shorten.js";
import { html, type Markup, section } from "./markup.js";
import { problemCard } from "./problem-card.js";
import { moreInJson, type Pair, titledTable } from "./titled-table.js";

const MOST_DIFFERENCES = 100;

export function baselineSection(report: RunReport, diff: BaselineDiff): Markup {
  const added = diff.written === "created" ? [] : diff.added;
  const pairs = (cases: BaselineDiff["added"]): Pair[] =>
    cases.map(({ name, classification }) => [name, classification]);
  return section("baseline", "Baseline", [
    html`<p><code>${baselineTitle(diff)}</code> <span class="muted">${baselineCounts(report).map((count) => ` · ${count}`)}</span></p>`,
    changeListsOf(diff).map(({ title, rows, tone }) => titledTable(title, rows, tone)),
    titledTable(`${added.length} case(s) added`, pairs(added)),
    titledTable(`${diff.removed.length} case(s) removed`, pairs(diff.removed)),
  ]);
}

export function determinismSection(determinism: Determinism): Markup {
  const { conclusion, differences } = determinism;
  const { counts, meaning } = determinismSummary(determinism);
  const cards = differences
    .slice(0, MOST_DIFFERENCES)
    .map((one) => problemCard(problemOfDifference(one, AMPLE_ROOM)));
  return section("determinism", "Determinism", [
    html`<p><strong>${conclusion}</strong> <span class="muted">· ${counts}</span></p><p>${meaning}</p>`,
    cards,
    moreInJson(differences.length - MOST_DIFFERENCES),
  ]);
}

function unexercisedOf(tools: ToolOutcomes[]): Pair[] {
  return tools.flatMap(({ name, reach }): Pair[] => {
    const missed = reach?.constraints.filter(({ exercised }) => !exercised) ?? [];
    const names = firstLines(missed, 30, ({ path, keyword }) => shorten(`${path} ${keyword}`.trim(), 200));
    return missed.length > 0 ? [[name, names.join(", ")]] : [];
  });
}

/** All that the run left out, and why. Nothing, if it left out nothing. */
export function omissionsSection(report: RunReport, tools: ToolOutcomes[]): Markup | undefined {
  const pairs = (remarks: Remark[]): Pair[] =>
    remarks.map((one) => [one.tools.join(", ") || "the run", one.text]);
  const tables = [
    titledTable("Tools not tested", pairs(skippedToolsOf(report))),
    titledTable("Constraints not exercised", unexercisedOf(tools)),
    titledTable("Notes", pairs(notesOf(report))),
    titledTable("Ignored findings", ignoredOf(report)),
  ];
  return tables.some(({ markup }) => markup !== "") ? section("omissions", "Left out", tables) : undefined;
}
