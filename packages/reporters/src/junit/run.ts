import type { RunReport } from "@toolshape/core";
import { runFactsOf } from "../content/coverage.js";
import { type Entry, entriesOf } from "../content/entries.js";
import { toolNamesOf } from "../content/finding-problem.js";
import { groupBy } from "../content/group.js";
import { nextStepsOf } from "../content/next-steps.js";
import { toolLabel } from "../content/outcomes.js";
import { TIGHT_ROOM } from "../content/problem.js";
import { breakCases, findingCases, type OfTool, titledText } from "./failures.js";
import { gateCases } from "./gate.js";
import type { TestCase, TestSuite } from "./xml.js";

/** In a report of `lint`, a tool that no error or breaking change is about is a case that passes. */
function soundDefinitions({ lint, baselineDiff }: RunReport, errors: Entry[]): OfTool<TestCase>[] {
  const accused = new Set([
    ...errors.flatMap(({ finding }) => toolNamesOf(finding)),
    ...(baselineDiff?.breaking ?? []).map(({ toolName }) => toolName),
  ]);
  return (lint?.tools ?? [])
    .filter(({ name }) => !accused.has(name))
    .map(({ name }) => [name, { name: "definition" }]);
}

function casesOfWholeRun(report: RunReport): TestCase[] {
  const cases = gateCases(report);
  if (report.interrupted) {
    const ending = { element: "error", type: "interrupted", message: "The run was interrupted" } as const;
    cases.push({ name: "the run finishes", ending });
  }
  if (report.inconclusive) {
    const { reason: message, remedy: text } = report.inconclusive;
    cases.push({
      name: "the run proves something",
      ending: { element: "error", type: "inconclusive", message, text },
    });
  }
  return cases;
}

function testCasesOf(report: RunReport, errors: Entry[]): OfTool<TestCase>[] {
  return [
    ...findingCases(report, errors),
    ...breakCases(report),
    ...soundDefinitions(report, errors),
    ...(report.tools ?? []).flatMap(({ name, skipped }): OfTool<TestCase>[] =>
      skipped === undefined
        ? []
        : [[name, { name: "not tested", ending: { element: "skipped", message: skipped } }]],
    ),
    ...casesOfWholeRun(report).map((testCase): OfTool<TestCase> => [undefined, testCase]),
  ];
}

/** One suite for each tool. What concerns no one tool goes in a suite named after the server. */
export function runSuites(report: RunReport, overview: string[]): TestSuite[] {
  const entries = groupBy(entriesOf(report, TIGHT_ROOM), ({ finding }) => finding.severity);
  const ofWholeRun = [
    ...overview,
    ...runFactsOf(report).map((fact) => fact.join(": ")),
    ...nextStepsOf(report).map((step) => `Next: ${step}`),
  ];
  const remarks: OfTool<string>[] = [
    ...ofWholeRun.map((text): OfTool<string> => [undefined, text]),
    ...(entries.get("warning") ?? []).map(
      ({ finding, problem }): OfTool<string> => [finding.toolName, `warning: ${titledText(problem)}`],
    ),
    ...report.notes.map(({ toolName, message }): OfTool<string> => [toolName, `note: ${message}`]),
  ];
  const casesByTool = groupBy(testCasesOf(report, entries.get("error") ?? []), ([toolName]) => toolName);
  const remarksByTool = groupBy(remarks, ([toolName]) => toolName);
  return [...new Set([...casesByTool.keys(), ...remarksByTool.keys()])].map((toolName) => ({
    name: toolLabel(report, toolName),
    cases: casesByTool.get(toolName)?.map(([, testCase]) => testCase) ?? [],
    remarks: remarksByTool.get(toolName)?.map(([, remark]) => remark) ?? [],
  }));
}
