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

/** Every edition adds some of these, so at a property that has been tested a further one is toolshape's doing. */
const GROWING_ORIGINS: readonly (CaseOrigin | undefined)[] = ["probe", "probe-variant"];

export const editionOf = ({ edition = 1 }: Baseline | RunReport): number => edition;

const placeOf = ({ toolName, path }: Result): string => JSON.stringify([toolName, path]);

/** Undefined unless an older edition wrote the baseline. */
export function upgradeFrom(baseline: Baseline, report: RunReport): Upgrade | undefined {
  const edition = editionOf(baseline);
  if (edition >= editionOf(report)) return undefined;
  const before = new Map(Object.entries(baseline.cases));
  const isHeld = (result: Result): boolean => before.has(caseKey(result));
  const tested = new Set(report.results.filter(isHeld).map(placeOf));
  const refusedThen = report.results.filter(
    (result) => result.toolName !== undefined && isHeld(result) && before.get(caseKey(result)) !== "success",
  );
  const toolsOf = (results: readonly Result[]): Set<string | undefined> =>
    new Set(results.map(({ toolName }) => toolName));
  // A newer edition searches for a way into a tool, which gives further cases. If it finds one, all cases reach other code.
  const searched = toolsOf(refusedThen.filter(({ origin }) => origin === "plain"));
  const reachedFurther = toolsOf(
    refusedThen.filter(
      ({ category, classification }) => category === "valid" && classification === "success",
    ),
  );

  function isNewerCase(result: Result): boolean {
    const { toolName, origin } = result;
    if (reachedFurther.has(toolName)) return true;
    if (isHeld(result)) return false;
    if (origin && (ORIGINS_SINCE[origin] ?? 1) > edition) return true;
    return searched.has(toolName) || (tested.has(placeOf(result)) && GROWING_ORIGINS.includes(origin));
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
