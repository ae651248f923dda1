import { caseKey, type Finding, isUnsafe, type RunReport } from "@toolshape/core";
import type { Baseline } from "./baseline.js";

/** The keys of the cases that show a finding. */
export function caseKeysOf({ toolName, cases }: Finding): string[] {
  return cases.map((name) => caseKey({ toolName, name }));
}

/** A fault that many tools share is held tool by tool, as a run of just one of them would find it. */
function perTool(finding: Finding): Finding[] {
  if (!finding.sharedBy) return [finding];
  return finding.sharedBy.map(({ toolName, fingerprint, formerFingerprints }) => {
    const keys = finding.cases.filter((key) => key.startsWith(`${toolName}/`));
    return {
      ...finding,
      toolName,
      fingerprint,
      formerFingerprints,
      cases: keys.map((key) => key.slice(toolName.length + 1)),
    };
  });
}

/** The error findings of a run, each with the keys of its cases that are not random. */
export function errorFindings(report: RunReport): { finding: Finding; keys: string[] }[] {
  const random = new Set(report.results.filter((result) => result.random).map(caseKey));
  return report.findings
    .filter(({ severity }) => severity === "error")
    .flatMap(perTool)
    .map((finding) => ({ finding, keys: caseKeysOf(finding).filter((key) => !random.has(key)) }));
}

/** Whether a baseline accepts a finding, under its fingerprint or one that an earlier version gave it. */
export function holds(
  { findings = {} }: Baseline,
  { fingerprint, formerFingerprints = [] }: Finding,
): boolean {
  return [fingerprint, ...formerFingerprints].some((each) => Object.hasOwn(findings, each));
}

/** The cases that a baseline knows to be unsafe without knowing their findings. */
export function casesWithoutFindings(baseline: Baseline): string[] {
  if (baseline.findings !== undefined) return baseline.casesWithoutFindings ?? [];
  return Object.entries(baseline.cases).flatMap(([key, classification]) =>
    isUnsafe(classification) ? [key] : [],
  );
}
