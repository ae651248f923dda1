import type { ReplayableFinding, RunReport, Suite, SuiteCase } from "@toolshape/core";
import { createRedaction } from "./findings/redaction.js";
import { partsOf } from "./replaying/parts.js";
import { findingCase } from "./suites/finding-case.js";
import { needOf, obstacleTo } from "./suites/obstacles.js";

/** Options of `suiteFromReport`. */
export interface SuiteFromReportOptions {
  /** Whether warnings become cases too. Default: false. */
  warnings?: boolean;
  /** Values to mask, beside those that the report has masked. Default: none. */
  secrets?: readonly string[];
}

const titleOf = ({ check, toolName, path }: ReplayableFinding): string =>
  [check, toolName, path].filter(Boolean).join(" ");

function freeId(wanted: string, cases: readonly SuiteCase[], count = 1): string {
  const id = count === 1 ? wanted : `${wanted}-${count}`;
  return cases.some((other) => other.id === id) ? freeId(wanted, cases, count + 1) : id;
}

function obstacleIn({ lint, server, schema }: RunReport): string | undefined {
  if (lint) return "it was found by `toolshape lint`. Keep running that.";
  return server || schema
    ? undefined
    : "the report names no schema. Use `toolshape replay <report> <schema> <handler>`.";
}

/**
 * A suite whose cases fail until a report's findings are mended. It is undefined if no finding becomes a case.
 * The notes name each finding that is left out, and each case that needs something more to be run.
 */
export function suiteFromReport(
  report: RunReport,
  { warnings = false, secrets = [] }: SuiteFromReportOptions = {},
): { suite?: Suite; notes: string[] } {
  const redaction = createRedaction(secrets);
  const cases: SuiteCase[] = [];
  const notes: string[] = [];
  const leaveOut = (finding: ReplayableFinding, reason: string): void =>
    void notes.push(redaction.mask(`No case for ${titleOf(finding)}: ${reason}`));

  for (const finding of report.findings) {
    const isWanted = finding.severity === "error" || warnings;
    for (const part of isWanted ? partsOf(finding, report.results) : [finding]) {
      const made = findingCase(report, finding, part, redaction);
      const obstacle = obstacleIn(report) ?? obstacleTo(made.operation.finding);
      if (obstacle !== undefined) leaveOut(part, obstacle);
      else if (!isWanted) leaveOut(part, "it is a warning. Add --fail-on warning to include it.");
      else {
        const [id, need] = [freeId(made.id, cases), needOf(made.operation)];
        cases.push({ ...made, id });
        if (need !== undefined) notes.push(`The case ${id} ${need}.`);
      }
    }
  }
  for (const { finding, reason } of report.ignored ?? [])
    leaveOut(finding, `the config ignores it (${reason}).`);
  if (cases.length === 0) return { notes };
  return { suite: { schemaVersion: 1, id: "findings", name: "Findings", cases }, notes };
}
