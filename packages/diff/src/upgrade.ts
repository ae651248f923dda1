// Tells what only a newer edition of toolshape can find from what the server has changed.
import { type CaseOrigin, caseKey, type Result, type RunReport } from "@toolshape/core";
import type { Baseline } from "./baseline.js";
import type { RunError } from "./finding-cases.js";

/** What the edition that wrote a baseline could not have seen. */
export interface Upgrade {
  isNewerCase(result: Result): boolean;
  isNewerError(error: RunError): boolean;
}

/** The edition that brought each kind of case, and the phases that do not send cases. */
const ORIGINS_SINCE: Partial<Record<CaseOrigin, number>> = { raw: 2, "awkward-file": 2 };
const FURTHER_PHASES_SINCE = 2;

/** Only a change of the schema, the examples or the packs adds one of these to a property that has been tested. */
const USERS_ORIGINS: readonly (CaseOrigin | undefined)[] = [
  "constraint",
  "example",
  "member",
  "payload",
  "presence",
];

export const editionOf = ({ edition = 1 }: Baseline | RunReport): number => edition;

const placeOf = ({ toolName, path }: Result): string => JSON.stringify([toolName, path]);

/** Undefined unless an older edition wrote the baseline. */
export function upgradeFrom(baseline: Baseline, report: RunReport): Upgrade | undefined {
  const edition = editionOf(baseline);
  if (edition >= editionOf(report)) return undefined;
  const before = new Map(Object.entries(baseline.cases));
  const isHeld = (result: Result): boolean => before.has(caseKey(result));
  const tested = new Set(report.results.filter(isHeld).map(placeOf));
  // A newer edition finds ways in that the older did not, and a tool's cases then reach other code.
  const reachedFurther = new Set(
    report.results
      .filter(({ category, classification }) => category === "valid" && classification === "success")
      .filter((result) => isHeld(result) && before.get(caseKey(result)) !== "success")
      .map(({ toolName }) => toolName),
  );

  function isNewerCase(result: Result): boolean {
    const { toolName, origin } = result;
    if (toolName !== undefined && reachedFurther.has(toolName)) return true;
    if (isHeld(result)) return false;
    if (origin && (ORIGINS_SINCE[origin] ?? 1) > edition) return true;
    return tested.has(placeOf(result)) && !USERS_ORIGINS.includes(origin);
  }

  const faulty = new Set(Object.values(baseline.findings ?? {}).flatMap(({ cases }) => cases));

  function isNewerError({ finding, results }: RunError): boolean {
    const { since = 1, protocolCase, upstream, expects } = finding;
    if (since > edition) return true;
    if (protocolCase !== undefined || upstream || expects) return FURTHER_PHASES_SINCE > edition;
    // The older edition may have known the fault of a case under another name.
    const isAsBefore = (result: Result): boolean =>
      faulty.has(caseKey(result)) && before.get(caseKey(result)) === result.classification;
    return results.length > 0 && results.every((result) => isNewerCase(result) || isAsBefore(result));
  }

  return { isNewerCase, isNewerError };
}
