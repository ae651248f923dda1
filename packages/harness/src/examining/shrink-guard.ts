import { type Case, type Json, parsePointer, valueAt } from "@toolshape/core";
import type { Shrinking } from "../checks/check.js";
import { type Leaf, leavesOf, mapLeaves, withoutIndexes, withPart } from "../json-walk.js";
import { pathOf } from "../judging/slip.js";
import type { Subject } from "../judging/subject.js";
import { cautionFor, madeBy, namesSomething } from "../planning/held-back.js";
import type { Examiner } from "./examiner.js";

// Cut anywhere, a path could become its own parent, and a name under `.invalid` a real host.
const PATH_OR_ADDRESS = /[./\\:@]/;

function namesIn(input: Json): Leaf[] {
  const names: Leaf[] = [];
  mapLeaves(input, (leaf, key) => namesSomething(key) && names.push(leaf));
  return names;
}

function labelOf(input: Json, { violationsOf }: Subject): string {
  const broken = violationsOf(input).map(
    (violation) => `${violation.keyword} ${withoutIndexes(pathOf(violation))}`,
  );
  return [...new Set(broken)].sort().join();
}

/** The strings and numbers that a step from `current` to `candidate` alters, rather than drops. */
function alteredLeaves(current: Json, candidate: Json): Leaf[] {
  const [before, after] = [leavesOf(current), leavesOf(candidate)];
  return before.length === after.length ? before.filter((leaf, index) => leaf !== after[index]) : [];
}

/** Tells which smaller inputs are safe to send, and would still be the same case. */
export function shrinkGuard(
  { subject, sources }: Examiner,
  { value, path, tag, payload, random }: Case,
  shrinking: Shrinking,
): (current: Json, candidate: Json) => boolean {
  // A real id, made smaller, would name something else of the user's.
  const known = new Set<Leaf>([
    ...(subject.role && subject.role !== "reads" ? namesIn(value) : []),
    ...leavesOf([...subject.examples]),
    ...sources.map((source) => source.value),
  ]);
  const mustStayWhole = (leaf: Leaf): boolean =>
    known.has(leaf) || (typeof leaf === "string" && PATH_OR_ADDRESS.test(leaf));
  const label = labelOf(value, subject);
  const hostilePart = (input: Json): string | undefined => JSON.stringify(valueAt(input, path));
  const keepsHostilePart = payload !== undefined || (tag !== undefined && shrinking.keepsHostilePart);
  const keepsOthers = shrinking.keepsOtherProperties && !random && path !== "";
  const elsewhere = (input: Json): Json => withPart(input, parsePointer(path), null);
  const { holdsBack } = cautionFor(subject, madeBy(sources));

  return (current, candidate) => {
    if (holdsBack(candidate)) return false;
    if (alteredLeaves(current, candidate).some(mustStayWhole)) return false;
    if (keepsHostilePart && hostilePart(candidate) !== hostilePart(value)) return false;
    if (keepsOthers && alteredLeaves(elsewhere(current), elsewhere(candidate)).length > 0) return false;
    return labelOf(candidate, subject) === label;
  };
}
