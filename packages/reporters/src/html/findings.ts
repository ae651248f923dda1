import type { RunReport, SuiteReport } from "@toolshape/core";
import { checksOf } from "../content/checks.js";
import { BREAK_KINDS, breaksOf } from "../content/contract.js";
import { entriesOf } from "../content/entries.js";
import { toolNamesOf } from "../content/finding-problem.js";
import { groupBy } from "../content/group.js";
import { isSuiteReport } from "../content/heading.js";
import { toolLabel } from "../content/outcomes.js";
import { AMPLE_ROOM, detail, type Problem } from "../content/problem.js";
import { firstLines, shorten } from "../content/shorten.js";
import { problemOfCase, toolOf, wentWrong } from "../content/suite-problem.js";
import { plainLine } from "../plain-text.js";
import { select, toolbar } from "./controls.js";
import { html, type Markup, section } from "./markup.js";
import { problemCard } from "./problem-card.js";

const MOST_CASE_NAMES = 8;

export interface Card {
  problem: Problem;
  /** The labels of the tools that it is about. */
  tools: string[];
}

export function cardsOf(report: RunReport | SuiteReport): Card[] {
  if (isSuiteReport(report)) {
    return report.cases.filter(wentWrong).map((result) => ({
      problem: problemOfCase(result, AMPLE_ROOM),
      tools: [toolLabel(report, toolOf(result.spec))],
    }));
  }
  const ofBreaks = breaksOf(report.baselineDiff, AMPLE_ROOM).map(({ problem, toolName }) => ({
    problem,
    tools: [toolLabel(report, toolName)],
  }));
  const ofFindings = entriesOf(report, AMPLE_ROOM).map(({ finding, problem }) => {
    const names = firstLines(finding.cases, MOST_CASE_NAMES, (name) => shorten(name, 200)).join(", ");
    return {
      problem: { ...problem, details: [...problem.details, ...detail("cases", "prose", names)] },
      tools: toolNamesOf(finding, report).map((name) => toolLabel(report, name)),
    };
  });
  return [...ofBreaks, ...ofFindings];
}

/** A button for each check and severity, with its count. */
function checkButtons(cards: Card[], meaningOf: (kind: string) => string): Markup[] {
  const groups = groupBy(cards, ({ problem }) => `${problem.severity} ${problem.kind}`);
  return [...groups.values()].flatMap(([first, ...others]) => {
    if (!first) return [];
    const { severity, kind } = first.problem;
    return html`<button class="${severity}" value="${plainLine(kind)}" data-severity="${severity}" title="${severity}: ${plainLine(meaningOf(kind))}">${plainLine(kind)} <b>${others.length + 1}</b></button> `;
  });
}

export function findingsSection(report: RunReport | SuiteReport, cards: Card[]): Markup {
  const checks = isSuiteReport(report) ? [] : [...checksOf(report).values(), ...BREAK_KINDS];
  const meanings = new Map(checks.map(({ name, description }) => [name, description]));
  const meaningOf = (kind: string): string => shorten(meanings.get(kind) ?? kind, AMPLE_ROOM.characters);
  return section("findings", isSuiteReport(report) ? "Failures" : "Findings", [
    toolbar("findings", select("severity", "Severity", ["error", "warning"])),
    html`<div id="checks" role="group" aria-label="Count for each check">${checkButtons(cards, meaningOf)}</div>`,
    html`<div id="findings-list">${cards.map(({ problem, tools }) => problemCard(problem, tools, meaningOf(problem.kind)))}</div>`,
  ]);
}
