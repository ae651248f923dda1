// Tells what only a newer edition of toolshape can find from what the server has changed.
import { type CaseOrigin, type Classification, caseKey, type Result, type RunReport } from "@toolshape/core";
import type { Baseline } from "./baseline.js";
import type { Coverage } from "./coverage.js";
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

const isAccepted = (classification: Classification | undefined): boolean => classification === "success";
const placeOf = ({ toolName, path }: Result): string => JSON.stringify([toolName, path]);

/** Undefined unless an older edition wrote the baseline. */
export function upgradeFrom(
  baseline: Baseline,
  report: RunReport,
  { toolOf }: Coverage,
): Upgrade | undefined {
  const edition = editionOf(baseline);
  if (edition >= editionOf(report)) return undefined;
  const before = new Map(Object.entries(baseline.cases));
  const isHeld = (result: Result): boolean => before.has(caseKey(result));
  const placesWhere = (holds: (result: Result) => boolean): Set<string> =>
    new Set(report.results.filter(holds).map(placeOf));
  const tested = placesWhere(isHeld);
  const acceptedThen = placesWhere((result) => isAccepted(before.get(caseKey(result))));
  const acceptedNow = placesWhere(({ classification }) => isAccepted(classification));
  const shutTools = new Set([...before.keys()].map(toolOf));
  for (const [key, classification] of before) if (isAccepted(classification)) shutTools.delete(toolOf(key));
  const enteredTools = new Set(
    report.results.flatMap((each) => (isAccepted(each.classification) ? [each.toolName] : [])),
  );

  function isNewerCase(result: Result): boolean {
    const { toolName, origin } = result;
    const place = placeOf(result);
    // A newer edition finds ways in that the older did not, and its cases then reach other code.
    if (shutTools.has(toolName) && enteredTools.has(toolName)) return true;
    if (tested.has(place) && !acceptedThen.has(place) && acceptedNow.has(place)) return true;
    if (isHeld(result)) return false;
    if (origin && (ORIGINS_SINCE[origin] ?? 1) > edition) return true;
    return tested.has(place) && !USERS_ORIGINS.includes(origin);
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
