import {
  type BaselineDiff,
  type Finding,
  type FindingSummary,
  isUnsafe,
  type RunReport,
} from "@toolshape/core";
import { caseKeysOf } from "./finding-problem.js";

/**
 * How an error stands to the baseline.
 * - `new` is a regression, and so is `worse`: a known error that more cases now show.
 * - `newly detected` was found by a check or a case that toolshape did not have when the baseline was written.
 */
export type Standing = "new" | "worse" | "newly detected" | "known";

/** The added cases that are regressions. */
export function addedUnsafeOf({ added, excusedCases }: BaselineDiff): BaselineDiff["added"] {
  const excused = new Set(excusedCases);
  return added.filter(({ name, classification }) => isUnsafe(classification) && !excused.has(name));
}

/** The keys of the cases that are regressions by themselves. */
export function regressedCasesOf(diff: BaselineDiff | undefined): Set<string> {
  return new Set(diff ? [...diff.newlyUnsafe, ...addedUnsafeOf(diff)].map(({ name }) => name) : []);
}

function matcherOf(summaries: FindingSummary[] = []): (finding: Finding) => boolean {
  const fingerprints = new Set(summaries.map(({ fingerprint }) => fingerprint));
  return (finding) =>
    [finding, ...(finding.sharedBy ?? [])].some(({ fingerprint }) => fingerprints.has(fingerprint));
}

/** A warning has no standing, and nor has anything in a run with no baseline. */
export function standingsOf({ baselineDiff }: RunReport): (finding: Finding) => Standing | undefined {
  const isNew = matcherOf(baselineDiff?.newFindings);
  const isNewlyDetected = matcherOf(baselineDiff?.newlyDetected);
  const regressed = regressedCasesOf(baselineDiff);
  return (finding) => {
    if (!baselineDiff || finding.severity !== "error") return undefined;
    if (isNew(finding)) return "new";
    if (isNewlyDetected(finding)) return "newly detected";
    return caseKeysOf(finding).some((key) => regressed.has(key)) ? "worse" : "known";
  };
}

/** What counts against a run, as it does for the exit code. */
export interface Policy {
  /** Every error does, whatever the baseline holds. */
  failsOnKnown: boolean;
  failsOnRegression: boolean;
}

export function policyOf({ baselineDiff, failOn, gate }: RunReport): Policy {
  if (!baselineDiff) return { failsOnKnown: true, failsOnRegression: false };
  // A stored report may lack `failOn`. If it passed, its errors were excused.
  const onRegression = failOn?.includes("regression") ?? gate?.failed === false;
  return {
    failsOnKnown: !onRegression || (failOn?.includes("error") ?? false),
    // A baseline that was just written holds all of this run.
    failsOnRegression: onRegression && baselineDiff.written === undefined,
  };
}

/** Whether the baseline keeps an error of this standing from failing the run. */
export function isExcused(standing: Standing | undefined, policy: Policy): boolean {
  const isRegression = standing === "new" || standing === "worse";
  return !policy.failsOnKnown && !(isRegression && policy.failsOnRegression);
}
