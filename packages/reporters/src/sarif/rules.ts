import type { CheckInfo, RunReport, SuiteReport } from "@toolshape/core";
import { checksOf } from "../content/checks.js";
import { BREAK_KINDS } from "../content/contract.js";
import { isSuiteReport } from "../content/heading.js";

const OTHER_RULES: CheckInfo[] = [
  { name: "suite-case", description: "A case of a suite did not pass" },
  { name: "nondeterminism", description: "Two runs of the same case gave different results" },
];

/** One rule for each name that an alert can have, even that of a check which the report does not describe. */
export function rulesOf(report: RunReport | SuiteReport): CheckInfo[] {
  if (isSuiteReport(report)) return OTHER_RULES;
  const rules = checksOf(report);
  const ofBaseline = report.baselineDiff ? BREAK_KINDS : [];
  const found = report.findings.map(({ check }) => ({ name: check, description: check }));
  for (const rule of [...OTHER_RULES, ...ofBaseline, ...found])
    if (!rules.has(rule.name)) rules.set(rule.name, rule);
  return [...rules.values()];
}
