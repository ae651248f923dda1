import type { Case, Json, ValueSource } from "@toolshape/core";
import { leavesOf } from "../json-walk.js";
import type { KnownValue } from "./known-values.js";

/** The values from replies that the generator was offered for one tool. */
export interface Offers {
  suggest(path: string): Json[];
  /** Where the offered values that `cases` hold came from. */
  sourcesIn(cases: readonly Case[]): ValueSource[];
  /** Whether later replies have given better ones. */
  areOutdated(): boolean;
}

export function createOffers(valuesFor: (path: string) => KnownValue[] = () => []): Offers {
  const offered = new Map<string, KnownValue[]>();
  return {
    suggest(path) {
      const values = offered.get(path) ?? valuesFor(path);
      offered.set(path, values);
      return values.map(({ value }) => value);
    },
    sourcesIn(cases) {
      const values = [...offered.values()].flat();
      if (values.length === 0) return [];
      const used = new Set(
        cases.flatMap(({ value, category }) => (category === "invalid" ? [] : leavesOf(value))),
      );
      return values.filter(({ value }) => used.has(value)).flatMap(({ sources }) => sources);
    },
    areOutdated: () => [...offered].some(([path, [best]]) => valuesFor(path)[0] !== best),
  };
}
