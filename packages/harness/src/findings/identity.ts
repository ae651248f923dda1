// The one place that says when two faults are the same. Users' baselines hold these fingerprints.
import type { Finding, ReplayableFinding } from "@toolshape/core";
import type { Fault } from "../checks/check.js";
import { hashOf } from "../hash.js";
import { withoutIndexes } from "../json-walk.js";
import type { Trial } from "../judging/trial.js";
import type { Sighting } from "./sighting.js";

/**
 * Two faults are the same if their fingerprints are.
 * @param trial The trial that shows the fault, or as much of it as there is.
 */
export function fingerprintOf(
  { check, extent, cause = "", path }: Fault,
  { toolName = "", testCase }: Partial<Pick<Trial, "toolName" | "testCase">>,
): string {
  const property = withoutIndexes(path ?? testCase?.path ?? "");
  const where = { server: [], tool: [toolName], property: [toolName, property] }[extent];
  return hashOf(JSON.stringify([check, ...where, cause]));
}

/** The fingerprint that an earlier version gave a fault, if that was another. */
export function formerFingerprintsOf(fault: Fault, trial: Parameters<typeof fingerprintOf>[1]): string[] {
  return fault.formerly ? [fingerprintOf({ ...fault, ...fault.formerly }, trial)] : [];
}

/** Stands for the line that a fault is at. It stays the same when lines move, and holds none of the source. */
export function lineOf({ site }: Fault): string | undefined {
  return site && hashOf(site.anchor);
}

/** Whether nothing shows two faults to be at different lines. */
export function mayShareLine(a: string | undefined, b: string | undefined): boolean {
  return a === undefined || b === undefined || a === b;
}

/**
 * A finding whose fingerprint a fault at another line has taken. The first keeps it, so that it is the same
 * with and without a preload.
 */
export function toldApart(finding: Finding, line: string | undefined): Finding {
  const { fingerprint, formerFingerprints = [] } = finding;
  return {
    ...finding,
    fingerprint: hashOf(JSON.stringify([fingerprint, line])),
    formerFingerprints: [fingerprint, ...formerFingerprints],
  };
}

/**
 * The former fingerprints of findings that are joined, as a field of the one that stands for them.
 * Those that only their line joins to it are findings of their own from outside.
 */
export function formerFingerprintsIn(joined: readonly Sighting[]): Pick<Finding, "formerFingerprints"> {
  const [first] = joined;
  const atItsLine = joined.filter(({ line }) => line !== undefined && line === first?.line);
  const all = new Set([
    ...joined.flatMap(({ finding }) => finding.formerFingerprints ?? []),
    ...atItsLine
      .map(({ finding }) => finding.fingerprint)
      .filter((each) => each !== first?.finding.fingerprint),
  ]);
  return all.size > 0 ? { formerFingerprints: [...all] } : {};
}

/** That of the one finding for a fault that many tools share. */
export function sharedFingerprintOf({ check, severity }: Finding, sharedCause: string): string {
  return hashOf(JSON.stringify([check, severity, sharedCause]));
}

/** The fingerprints of the faults that a finding stands for. */
export function fingerprintsIn(finding: ReplayableFinding): string[] {
  return [finding, ...(finding.sharedBy ?? [])].flatMap((each) => [
    each.fingerprint,
    ...(each.formerFingerprints ?? []),
  ]);
}
