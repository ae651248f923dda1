import type { Finding, RunReport } from "@toolshape/core";
import { findingsOf, problemOfFinding } from "./finding-problem.js";
import type { Problem, Room } from "./problem.js";
import { isExcused, policyOf, type Standing, standingsOf } from "./standing.js";

/** A finding, ready for any format. */
export interface Entry {
  finding: Finding;
  problem: Problem;
  standing?: Standing;
  /** It is an error, and the baseline keeps it from failing the run. */
  excused: boolean;
}

const ORDER: (Standing | undefined)[] = ["new", "worse", "newly detected", "known", undefined];

/** A run's findings: what is new since the baseline first, and otherwise the worst. */
export function entriesOf(report: RunReport, room: Room): Entry[] {
  const standingOf = standingsOf(report);
  const policy = policyOf(report);
  return findingsOf(report)
    .map((finding): Entry => {
      const standing = standingOf(finding);
      const problem = problemOfFinding(finding, room);
      const tally = [standing, problem.tally].filter(Boolean).join(", ") || undefined;
      const excused = finding.severity === "error" && isExcused(standing, policy);
      return { finding, problem: { ...problem, tally }, standing, excused };
    })
    .sort((a, b) => ORDER.indexOf(a.standing) - ORDER.indexOf(b.standing));
}
