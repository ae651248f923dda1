import type { CheckInfo, RunReport, SuiteReport } from "@toolshape/core";
import { notesOf, remarkLine, runFactsOf, skippedToolsOf } from "../content/coverage.js";
import { isSuiteReport } from "../content/heading.js";
import { ignoredOf } from "../content/ignored.js";
import type { Detail } from "../content/problem.js";
import { shorten } from "../content/shorten.js";
import { plainCommand, plainLine, plainText } from "../plain-text.js";
import { type Alert, alertsOf } from "./alerts.js";
import { physicalLocationOf } from "./location.js";
import { rulesOf } from "./rules.js";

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
const LONGEST_DESCRIPTION = 900;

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
  { rule, problem, fingerprint, place }: Alert,
  ruleIndex: number,
  artifact: string | undefined,
): object {
  const { severity, subject, message, details } = problem;
  const name = plainLine(subject.join(" "));
  const physicalLocation = physicalLocationOf(place, artifact);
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
    executionSuccessful: !report.interrupted && report.verdict !== "inconclusive",
    toolExecutionNotifications: remarks.map((remark) => ({ level: "note", message: messageOf(remark) })),
  };
}

/** SARIF 2.1.0, with one result for each finding, failed suite case and case that differed between two runs. */
export function formatSarif(report: RunReport | SuiteReport, options: SarifOptions = {}): string {
  const { artifact = isSuiteReport(report) ? undefined : report.handler, version } = options;
  const rules = rulesOf(report);
  const ruleNames = rules.map(({ name }) => name);
  const run = {
    tool: { driver: { name: "toolshape", version, rules: rules.map(descriptorOf) } },
    invocations: [invocationOf(report)],
    results: alertsOf(report).map((alert) => resultOf(alert, ruleNames.indexOf(alert.rule), artifact)),
  };
  return `${JSON.stringify({ $schema: SCHEMA, version: "2.1.0", runs: [run] }, null, 2)}\n`;
}
