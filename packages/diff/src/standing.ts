// Says of each error of a run whether the baseline accepts it.
import { type CheckName, caseKey, type FindingSummary } from "@toolshape/core";
import type { Baseline, HeldFinding } from "./baseline.js";
import {
  casesWithoutFindings,
  fingerprintsOf,
  type RunError,
  sharesCase,
  summaryOf,
} from "./finding-cases.js";
import type { Upgrade } from "./upgrade.js";

export interface Standing extends RunError {
  status: "known" | "new" | "newly-detected";
  /** How it is listed, unless it is known. A known fault that has spread has an entry for each further property. */
  entries: FindingSummary[];
}

// These say no more than their cases' classifications do.
const CLASSIFYING_CHECKS: readonly CheckName[] = ["crash", "hang", "accepted-invalid"];

function heldFor({ findings = {} }: Baseline, { finding }: RunError): HeldFinding[] {
  return fingerprintsOf(finding).flatMap((each) => (Object.hasOwn(findings, each) && findings[each]) || []);
}

/** The properties at which a known fault shows for the first time. */
function furtherPaths(
  baseline: Baseline,
  { finding, results }: RunError,
  held: readonly HeldFinding[],
): string[] {
  // Which case meets a fault that needs earlier calls is an accident of their order.
  if (finding.needsEarlierCalls || held.some(({ paths }) => paths === undefined)) return [];
  // Without a preload, the faults at two lines are one finding again.
  const alike = Object.values(baseline.findings ?? {}).filter((each) => sharesCase(each, finding));
  const known = new Set([...held, ...alike].flatMap(({ paths = [] }) => paths));
  // A fault of the whole input shows in the cases of any property that is added.
  const isOfWholeInput = known.has("");
  const telling = results.filter(
    (result) => !isOfWholeInput || Object.hasOwn(baseline.cases, caseKey(result)),
  );
  return [...new Set(telling.map(({ path }) => path))].filter((path) => path !== "" && !known.has(path));
}

export function standingsOf(
  baseline: Baseline,
  errors: readonly RunError[],
  upgrade: Upgrade | undefined,
): Standing[] {
  const knownUnsafe = new Set(casesWithoutFindings(baseline));
  const claims = errors.map((error) => heldFor(baseline, error));

  /** Faults with the same words at two lines may answer to one fingerprint. Their cases tell which one is held. */
  function isAnothers(error: RunError, held: HeldFinding): boolean {
    const isHeldOne = (other: RunError, index: number): boolean =>
      (claims[index]?.includes(held) ?? false) && sharesCase(held, other.finding);
    return !sharesCase(held, error.finding) && errors.some(isHeldOne);
  }

  function isKnownByItsCases({ finding, keys, results }: RunError): boolean {
    const newer = new Set(results.filter((result) => upgrade?.isNewerCase(result)).map(caseKey));
    const older = keys.filter((key) => !newer.has(key));
    return (
      CLASSIFYING_CHECKS.includes(finding.check) &&
      older.length > 0 &&
      older.every((key) => knownUnsafe.has(key))
    );
  }

  return errors.map((error, index): Standing => {
    const summary = summaryOf(error.finding);
    // The first edition knew no lines, and took all such faults for one.
    const held = (claims[index] ?? []).filter((each) => each.paths === undefined || !isAnothers(error, each));
    const isKnown = held.length > 0 || isKnownByItsCases(error);
    const entries = isKnown
      ? (held.length > 0 ? furtherPaths(baseline, error, held) : []).map((path) => ({ ...summary, path }))
      : [summary];
    if (entries.length === 0) return { ...error, status: "known", entries };
    return { ...error, status: upgrade?.isNewerError(error) ? "newly-detected" : "new", entries };
  });
}
