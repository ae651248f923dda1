import type { Sighting } from "./sighting.js";

/** The sightings of one cause. The first speaks for all. */
export type Group = [Sighting, ...Sighting[]];

function sharesCause(group: Group, { finding, cause, unplaced }: Sighting): boolean {
  const [{ finding: first, cause: firstCause, unplaced: firstUnplaced }] = group;
  if (first.check !== finding.check || first.toolName !== finding.toolName) return false;
  if (finding.place !== undefined && finding.place === first.place) return true;
  if (finding.check === "crash" || finding.check === "hang")
    return cause === firstCause && (unplaced || firstUnplaced);
  if (finding.check === "internal-error" && finding.message === first.message) return true;
  // A property that is not validated fails in other words for each wrong value.
  return (
    finding.check === "internal-error" &&
    finding.severity === "warning" &&
    first.severity === "warning" &&
    finding.path === first.path
  );
}

const FEWEST_FOR_ONE_UNCHECKED_PROPERTY = 4;

/** The groups that have each key, in order of first appearance. A group without a key stands alone, under itself. */
export function groupsByKey(
  groups: readonly Group[],
  keyOf: (first: Sighting) => string | undefined,
): Map<string | Group, Group[]> {
  const alike = new Map<string | Group, Group[]>();
  for (const group of groups) {
    const key = keyOf(group[0]) ?? group;
    alike.set(key, [...(alike.get(key) ?? []), group]);
  }
  return alike;
}

/** Where much inside one property goes unchecked, the cause is that the property is not validated. */
function joinUncheckedProperties(groups: readonly Group[]): Group[] {
  const alike = groupsByKey(groups, ({ finding, cause }) => {
    const isUnchecked =
      finding.check === "accepted-invalid" && cause !== "must-reject" && cause !== "payload";
    return isUnchecked ? JSON.stringify([finding.toolName, finding.path.split("/")[1]]) : undefined;
  });
  return [...alike.values()].flatMap((members): Group[] => {
    const [first, ...rest] = members.flat();
    return first && members.length >= FEWEST_FOR_ONE_UNCHECKED_PROPERTY ? [[first, ...rest]] : members;
  });
}

/** A shell that runs the value also hands its words to a program as options. */
function followsFromAnother({ finding }: Sighting, all: readonly Sighting[]): boolean {
  return (
    finding.check === "option-injection" &&
    all.some(
      ({ finding: { check, toolName, path } }) =>
        check === "command-injection" && toolName === finding.toolName && path === finding.path,
    )
  );
}

/** @param sightings In the order in which their cases ran. */
export function groupByCause(sightings: readonly Sighting[]): Group[] {
  const groups: Group[] = [];
  const byFingerprint = new Map<string, Group>();
  const errorsFirst = ["error", "warning"].flatMap((severity) =>
    sightings.filter(({ finding }) => finding.severity === severity),
  );
  for (const sighting of errorsFirst.filter((each) => !followsFromAnother(each, sightings))) {
    const { fingerprint } = sighting.finding;
    const known = byFingerprint.get(fingerprint) ?? groups.find((group) => sharesCause(group, sighting));
    const group: Group = known ?? [sighting];
    if (known) known.push(sighting);
    else groups.push(group);
    byFingerprint.set(fingerprint, group);
  }
  return joinUncheckedProperties(groups);
}
