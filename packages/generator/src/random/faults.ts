import { isJsonObject, type Json, toPointer } from "@toolshape/core";
import { bytesOf, childOf, partAt, without, withPart } from "../json.js";
import type { Place } from "../places/place.js";
import { constraintProposals } from "../proposals/constraints.js";
import { first, take } from "../sequence.js";
import type { Subject } from "../subject.js";

const LARGEST_VALUE = 2000;

/** One small change that makes an input invalid. */
export interface Fault {
  path: string;
  keyword?: string;
  description: string;
  /** Undefined where `input` has no room for the change. */
  apply(input: Json): Json | undefined;
}

/** The changes behind a schema's `invalid` cases, made so that they apply to other inputs too. */
export function faultsOf(subject: Subject, places: readonly Place[]): Fault[] {
  const faults = new Map<string, Fault>();
  for (const variant of places.flatMap(({ variants }) => variants)) {
    const { path, pointer, title } = subject.afresh(variant.place);
    for (const { name, category, values, key, keyword, says } of constraintProposals(variant)) {
      if (category !== "invalid" || faults.has(name) || name.startsWith("wrong-type-root-")) continue;
      const value = first(
        take(values, 4),
        (one) => subject.allows(withPart(variant.input, path, one)) === false,
      );
      if (value === undefined || bytesOf(value) > LARGEST_VALUE) continue;
      const apply = (input: Json): Json | undefined => {
        const had = partAt(input, path);
        if (had === undefined || (key !== undefined && !isJsonObject(had))) return undefined;
        if (key === undefined || !isJsonObject(had)) return withPart(input, path, value);
        const child = childOf(value, key);
        return withPart(input, path, child === undefined ? without(had, key) : { ...had, [key]: child });
      };
      faults.set(name, {
        path: pointer + toPointer(key === undefined ? [] : [key]),
        keyword,
        description: `${title} ${says}`,
        apply,
      });
    }
  }
  return [...faults.values()];
}
