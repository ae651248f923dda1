import type { RunReport, SuiteReport } from "@toolshape/core";
import { notesOf, remarkLine, runFactsOf, skippedToolsOf } from "../content/coverage.js";
import { isSuiteReport } from "../content/heading.js";
import { ignoredOf } from "../content/ignored.js";
import type { Detail } from "../content/problem.js";
import { plainCommand, plainLine, plainText } from "../plain-text.js";
import { type Alert, alertsOf, RULES } from "./alerts.js";
import { physicalLocationOf } from "./location.js";

export interface SarifOptions {
  /**
   * The relative path of the file to which results without a `place` are attached; GitHub shows no result
   * without a file. Default: the handler, and none for a server or a suite.
   */
  artifact?: string;
  /** The version of toolshape. Default: none. */
  version?: string;
}

const SCHEMA = "https://json.schemastore.org/sarif-2.1.0.json";
const RULE_IDS = Object.keys(RULES);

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

function resultOf({ rule, problem, fingerprint, place }: Alert, artifact: string | undefined): object {
  const { severity, subject, message, details } = problem;
  const name = plainLine(subject.join(" "));
  const physicalLocation = physicalLocationOf(place, artifact);
  const logicalLocations = name === "" ? undefined : [{ fullyQualifiedName: name }];
  const lines = [
    [name, plainLine(message)].filter(Boolean).join(": "),
    ...details.map((detail) => `${detail.label}: ${textOf(detail).replaceAll("\n", "\n  ")}`),
  ];
  return {
    ruleId: rule,
    ruleIndex: RULE_IDS.indexOf(rule),
    level: severity,
    message: messageOf(lines.join("\n")),
    locations: physicalLocation || logicalLocations ? [{ physicalLocation, logicalLocations }] : [],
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
  ];
  return {
    executionSuccessful: !report.interrupted,
    toolExecutionNotifications: remarks.map((remark) => ({ level: "note", message: messageOf(remark) })),
  };
}

/** SARIF 2.1.0, with one result for each finding, failed suite case and case that differed between two runs. */
export function formatSarif(report: RunReport | SuiteReport, options: SarifOptions = {}): string {
  const { artifact = isSuiteReport(report) ? undefined : report.handler, version } = options;
  const rules = Object.entries(RULES).map(([id, text]) => ({
    id,
    shortDescription: { text },
    fullDescription: { text: `${text}.` },
    help: { text: `${text}. The result gives what was observed and how to see it again.` },
  }));
  const run = {
    tool: { driver: { name: "toolshape", version, rules } },
    invocations: [invocationOf(report)],
    results: alertsOf(report).map((alert) => resultOf(alert, artifact)),
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] }, null, 2)}\n`;
}
