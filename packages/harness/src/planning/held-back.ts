import type { Json } from "@toolshape/core";
import { type Leaf, mapLeaves } from "../json-walk.js";
import { isReference, phraseOf } from "../values/names.js";
import { CONTAINER } from "../wording/references.js";

/** A made-up id that no row of the user's is likely to have. */
export const UNLIKELY_ID = 2_000_000_011;

const LARGEST_LIKELY_ID = 1e9;

export function namesSomething(key: string): boolean {
  const phrase = phraseOf(key);
  return isReference(phrase) || CONTAINER.test(phrase);
}

/**
 * Whether a tool that deletes could take a made-up value of `input` for the user's data: an empty name is
 * the whole folder, and a small number is some row.
 * @param known The values of the examples, and those that this run created.
 */
export function mayNameUsersData(input: Json, known: ReadonlySet<Leaf>): boolean {
  let may = false;
  mapLeaves(input, (leaf, key) => {
    const isLikely = `${leaf}`.trim() === "" || (Number(leaf) >= 1 && Number(leaf) < LARGEST_LIKELY_ID);
    may ||= isLikely && !known.has(leaf) && namesSomething(key);
    return leaf;
  });
  return may;
}
