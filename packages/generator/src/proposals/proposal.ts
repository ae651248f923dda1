import type { CaseOrigin, Category, Json } from "@toolshape/core";
import type { Variant } from "../places/place.js";
import type { Rules } from "../schema/node.js";
import { brokenBy, type Shape } from "../shapes/shape.js";

/** A case that may come to be: the first of `values` that earns the category makes it. */
export interface Proposal {
  name: string;
  category: Category;
  /** Default: that of the family that proposes it. */
  origin?: CaseOrigin;
  example?: number;
  /** What is special about the value; the place's title goes before it. */
  says: string;
  /** Candidates for the value at the place. */
  values: Iterable<Json>;
  keyword?: string;
  /** The key of the object that the case is about. */
  key?: string;
  /** The other optional properties are set as well. */
  amongOthers?: true;
  /** Makes it a payload case, which is `invalid` whatever the schema says. */
  tag?: string;
  payload?: string;
}

/** The label of a case about `keyword`, which names only the branches that hold the keyword. */
export function labelOf(variant: Variant, keyword: keyof Rules): string {
  return variant.labelFor(variant.shape.parts.filter(({ node }) => node.rules[keyword] !== undefined));
}

/** The candidates that break `keyword`, first those that break nothing else. */
export function* breaking(shape: Shape, keyword: keyof Rules, candidates: Iterable<Json>): Generator<Json> {
  const impure: [count: number, value: Json][] = [];
  for (const value of candidates) {
    const broken = brokenBy(shape, value);
    if (!broken.includes(keyword)) continue;
    if (broken.every((other) => other === keyword)) yield value;
    else impure.push([broken.length, value]);
  }
  yield* impure.sort(([a], [b]) => a - b).map(([, value]) => value);
}

/** The shape without some keywords. */
export function loosened(shape: Shape, ...keywords: (keyof Rules)[]): Shape {
  const parts = shape.parts.map(({ node, trail }) => {
    const kept = Object.entries(node.rules).filter(([keyword]) => !keywords.includes(keyword as keyof Rules));
    const isSame = kept.length === Object.keys(node.rules).length;
    return { node: isSame ? node : { ...node, allOf: undefined, rules: Object.fromEntries(kept) }, trail };
  });
  return { ...shape, parts };
}

/** Builds each value only when it is asked for, and passes over those that cannot be built. */
export function* lazily(...builders: (() => Json | undefined)[]): Generator<Json> {
  for (const build of builders) {
    const value = build();
    if (value !== undefined) yield value;
  }
}
