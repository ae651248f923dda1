import {
  caseKey,
  type Finding,
  type FindingSummary,
  isUnsafe,
  type Result,
  type RunReport,
} from "@toolshape/core";
import type { Baseline, HeldFinding } from "./baseline.js";

/** An error finding of one tool, with its cases that are not random. */
export interface RunError {
  finding: Finding;
  keys: string[];
  /** The results of those cases. A narrowed run may lack that of a plain input. */
  results: Result[];
}

/** The keys of the cases that show a finding. */
export function caseKeysOf({ toolName, cases }: Finding): string[] {
  return cases.map((name) => caseKey({ toolName, name }));
}

/** A fault that many tools share is held tool by tool, as a run of just one of them would find it. */
export function perTool(finding: Finding): Finding[] {
  if (!finding.sharedBy) return [finding];
  return finding.sharedBy.map(({ toolName, fingerprint, formerFingerprints, since }) => {
    const keys = finding.cases.filter((key) => key.startsWith(`${toolName}/`));
    return {
      ...finding,
      toolName,
      fingerprint,
      formerFingerprints,
      since,
      cases: keys.map((key) => key.slice(toolName.length + 1)),
    };
  });
}

export function errorsOf(report: RunReport): RunError[] {
  const byKey = new Map(report.results.map((result) => [caseKey(result), result]));
  return report.findings
    .filter(({ severity }) => severity === "error")
    .flatMap(perTool)
    .map((finding) => {
      const keys = caseKeysOf(finding).filter((key) => !byKey.get(key)?.random);
      return { finding, keys, results: keys.flatMap((key) => byKey.get(key) ?? []) };
    });
}

/** A finding's fingerprint, and then those that an earlier version gave it. */
export function fingerprintsOf({ fingerprint, formerFingerprints = [] }: Finding): string[] {
  return [fingerprint, ...formerFingerprints];
}

/** Whether a case that showed the held finding shows this one, of the same check. */
export function sharesCase(held: HeldFinding, finding: Finding): boolean {
  if (held.check !== finding.check || held.toolName !== finding.toolName) return false;
  const keys = new Set(held.cases);
  return caseKeysOf(finding).some((key) => keys.has(key));
}

export function summaryOf({ fingerprint, check, toolName, path, message }: FindingSummary): FindingSummary {
  return { fingerprint, check, ...(toolName !== undefined && { toolName }), path, message };
}

/** The cases that a baseline knows to be unsafe without knowing their findings. */
export function casesWithoutFindings(baseline: Baseline): string[] {
  if (baseline.findings !== undefined) return baseline.casesWithoutFindings ?? [];
  return Object.entries(baseline.cases).flatMap(([key, classification]) =>
    isUnsafe(classification) ? [key] : [],
  );
}
