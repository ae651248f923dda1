import type { Finding, RunReport } from "@toolshape/core";
import type { Label, Sign } from "./server.js";

export interface Score {
  errors: { finding: Finding; label: Label | undefined }[];
  /** A known fault is found if a finding shows it, even a warning. */
  faults: { label: Label; isFound: boolean }[];
  tools: { name: string; isEntered: boolean }[];
  seconds: number;
}

function fits({ check, tools, path, says }: Sign, finding: Finding): boolean {
  const named = [finding, ...(finding.sharedBy ?? [])].flatMap(({ toolName }) => toolName ?? []);
  return (
    finding.check === check &&
    (tools === undefined || named.some((name) => tools.includes(name))) &&
    (path === undefined || finding.path === path) &&
    (says === undefined || says.test(`${finding.message}\n${finding.evidence}`))
  );
}

/** A finding gets the first label that fits it. */
export function scoreOf(
  { findings, tools = [], durationMs }: Pick<RunReport, "findings" | "tools" | "durationMs">,
  labels: readonly Label[],
): Score {
  const labelled = findings.map((finding) => ({
    finding,
    label: labels.find(({ signs }) => signs.some((sign) => fits(sign, finding))),
  }));
  return {
    errors: labelled.filter(({ finding }) => finding.severity === "error"),
    faults: labels
      .filter(({ verdict }) => verdict === "real")
      .map((label) => ({ label, isFound: labelled.some((each) => each.label === label) })),
    tools: tools.map(({ name, reach, standInOnly }) => ({
      name,
      isEntered: !standInOnly && (reach?.validAccepted ?? 0) > 0,
    })),
    seconds: durationMs / 1000,
  };
}

export function sumOf(scores: readonly Score[]): Score {
  return {
    errors: scores.flatMap(({ errors }) => errors),
    faults: scores.flatMap(({ faults }) => faults),
    tools: scores.flatMap(({ tools }) => tools),
    seconds: scores.reduce((sum, { seconds }) => sum + seconds, 0),
  };
}
