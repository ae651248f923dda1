// Which of a baseline's findings a run has looked for, and which of those are gone.
import type { FindingSummary, RunReport } from "@toolshape/core";
import type { Baseline, HeldFinding, Means } from "./baseline.js";
import type { Coverage } from "./coverage.js";
import { fingerprintsOf, perTool, sharesCase, summaryOf } from "./finding-cases.js";

/** Whether the run sent all that had shown a finding. */
export function wasRetested(held: HeldFinding, { fuzz }: RunReport, coverage: Coverage): boolean {
  if (held.cases.length > 0) return held.cases.every(coverage.hasCase);
  const fuzzed = (fuzz?.count ?? 0) > 0;
  return coverage.hasListCheck(held.check) || (coverage.hasAllOf(held.toolName) && (fuzzed || !held.random));
}

/** @param silenced The tools that no longer accept their plain input, which hides a fault and mends none. */
export function mendedFindings(
  { findings = {} }: Baseline,
  report: RunReport,
  coverage: Coverage,
  silenced: readonly (string | undefined)[],
): FindingSummary[] {
  if (report.inconclusive) return [];
  const present = [...report.findings, ...(report.ignored ?? []).map(({ finding }) => finding)];
  const entries = Object.entries(findings);
  // Of two faults with the same words, the one that remains takes the first fingerprint. So the cases decide where they can.
  const remaining = new Set(
    present.flatMap(perTool).flatMap((finding) => {
      const byCase = entries.filter(([, held]) => sharesCase(held, finding));
      return byCase.length > 0 ? byCase.map(([fingerprint]) => fingerprint) : fingerprintsOf(finding);
    }),
  );
  const has: Record<Means, boolean> = { preload: !report.uninstrumented, sandbox: report.sandbox === true };
  const couldSee = ({ check, seenWith = [] }: HeldFinding): boolean =>
    (report.checks?.some(({ name }) => name === check) ?? true) && seenWith.every((means) => has[means]);
  return entries
    .filter(([fingerprint, held]) => !remaining.has(fingerprint) && !silenced.includes(held.toolName))
    .filter(([, held]) => couldSee(held) && wasRetested(held, report, coverage))
    .map(([fingerprint, held]) => summaryOf({ ...held, fingerprint }));
}
