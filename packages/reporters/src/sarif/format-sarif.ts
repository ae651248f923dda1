import type { CheckInfo, RunReport, SuiteReport } from "@toolshape/core";
import { changeListsOf } from "../content/baseline.js";
import { notesOf, remarkLine, runFactsOf, skippedToolsOf } from "../content/coverage.js";
import { isSuiteReport } from "../content/heading.js";
import { ignoredOf } from "../content/ignored.js";
import { nextStepsOf } from "../content/next-steps.js";
import type { Detail } from "../content/problem.js";
import { firstLines, shorten } from "../content/shorten.js";
import type { Standing } from "../content/standing.js";
import { verdictLine } from "../content/verdict.js";
import { plainCommand, plainLine, plainText } from "../plain-text.js";
import { type Alert, alertsOf } from "./alerts.js";
import { locatorOf, type PhysicalLocation } from "./location.js";
import { rulesOf } from "./rules.js";

export interface SarifOptions {
  /**
   * The relative path of the file for results that have no `place`, or one in an installed package; GitHub takes no
   * result without a file. Default: the handler, module or file of tools, or else `toolshape.config.yaml`.
   */
  artifact?: string;
  /** The version of toolshape. Default: none. */
  version?: string;
}

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const LONGEST_DESCRIPTION = 900;
const MOST_CHANGES = 50;

// An error that only a newer toolshape finds has not changed, though the baseline lacks it.
const BASELINE_STATES: Record<Standing, string> = {
  new: "new",
  worse: "updated",
  "newly detected": "unchanged",
  known: "unchanged",
};

/** In a SARIF message, `{0}` is a placeholder and `[text](target)` a link. */
function messageOf(text: string): { text: string } {
  return {
    text: plainText(text)
      .replace(/[\\[\]]/g, "\\$&")
      .replace(/[{}]/g, "$&$&"),
  };
}

function textOf({ form, text }: Detail): string {
  return form === "command" ? plainCommand(text) : plainText(text);
}

function descriptorOf({ name, description, remedy }: CheckInfo): object {
  const summary = shorten(description, LONGEST_DESCRIPTION).replace(/\.$/, "");
  const help = [`${summary}.`, remedy, "The result gives what was observed and how to see it again."];
  return {
    id: plainLine(name),
    shortDescription: messageOf(summary),
    fullDescription: messageOf(`${summary}.`),
    help: messageOf(help.filter(Boolean).join(" ")),
  };
}

function resultOf(
  { rule, problem, fingerprint, standing }: Alert,
  ruleIndex: number,
  physicalLocation: PhysicalLocation,
): object {
  const { severity, subject, message, details } = problem;
  const name = plainLine(subject.join(" "));
  const logicalLocations = name === "" ? undefined : [{ fullyQualifiedName: name }];
  const lines = [
    [name, plainLine(message)].filter(Boolean).join(": "),
    ...details.map((detail) => `${detail.label}: ${textOf(detail).replaceAll("\n", "\n  ")}`),
  ];
  return {
    ruleId: plainLine(rule),
    ruleIndex,
    level: severity,
    message: messageOf(lines.join("\n")),
    locations: [{ physicalLocation, logicalLocations }],
    baselineState: standing && BASELINE_STATES[standing],
    // GitHub reads only the second, and would otherwise derive it from a line that many results share.
    partialFingerprints: {
      "toolshape/v1": plainLine(fingerprint),
      primaryLocationLineHash: plainLine(fingerprint),
    },
    properties: { details: details.map((detail) => ({ label: detail.label, text: textOf(detail) })) },
  };
}

function invocationOf(report: RunReport | SuiteReport): object {
  if (isSuiteReport(report)) return { executionSuccessful: report.status !== "aborted" };
  const remarks = [
    ...skippedToolsOf(report).map((remark) => `Not tested: ${remarkLine(remark)}`),
    ...notesOf(report).map(remarkLine),
    // GitHub opens an alert even for a suppressed result, so ignored findings are no results at all.
    ...ignoredOf(report).map((entry) => `Ignored: ${entry.join(": ")}`),
    ...runFactsOf(report).map((fact) => fact.join(": ")),
    ...nextStepsOf(report).map((step) => `Next: ${step}`),
    ...(report.baselineDiff ? changeListsOf(report.baselineDiff) : []).map(
      ({ title, rows }) => `${title}:\n${firstLines(rows, MOST_CHANGES, (row) => row.join(": ")).join("\n")}`,
    ),
  ];
  return {
    executionSuccessful: !report.interrupted && report.verdict !== "inconclusive",
    toolExecutionNotifications: remarks.map((remark) => ({ level: "note", message: messageOf(remark) })),
  };
}

/** SARIF 2.1.0, with one result for each finding, breaking change, failed suite case and case that differed between two runs. */
export function formatSarif(report: RunReport | SuiteReport, options: SarifOptions = {}): string {
  const { artifact, version } = options;
  const locate = locatorOf(report, artifact);
  const rules = rulesOf(report);
  const ruleNames = rules.map(({ name }) => name);
  const run = {
    tool: { driver: { name: "toolshape", version, rules: rules.map(descriptorOf) } },
    invocations: [invocationOf(report)],
    properties: { verdict: verdictLine(report) },
    results: alertsOf(report).map((alert) =>
      resultOf(alert, ruleNames.indexOf(alert.rule), locate(alert.place)),
    ),
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] }, null, 2)}\n`;
}
