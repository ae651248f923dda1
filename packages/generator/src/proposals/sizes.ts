import type { Json } from "@toolshape/core";
import type { Variant } from "../places/place.js";
import { boundOf } from "../shapes/shape.js";
import { labelOf, type Proposal } from "./proposal.js";

const SIZES = {
  Length: { unit: "characters", under: "too-short", over: "too-long" },
  Items: { unit: "items", under: "too-few-items", over: "too-many-items" },
  Properties: { unit: "properties", under: "too-few-properties", over: "too-many-properties" },
  Contains: { unit: 'items that match "contains"', under: "too-few-matches", over: "too-many-matches" },
} as const;

/** Cases at each bound on a size, and one step beyond. */
export function* sizeEdges(
  variant: Variant,
  size: keyof typeof SIZES,
  valuesOfSize: (count: number, isBeyond: boolean) => Iterable<Json>,
): Generator<Proposal> {
  const { unit, under, over } = SIZES[size];
  for (const [end, step, beyond] of [
    ["min", -1, under],
    ["max", 1, over],
  ] as const) {
    const keyword = `${end}${size}` as const;
    const bound = boundOf(variant.shape, keyword);
    if (bound === undefined) continue;
    const label = labelOf(variant, keyword);
    yield {
      name: `boundary-${label}-${end}-${size.toLowerCase()}`,
      category: "boundary",
      keyword,
      says: `is at its ${keyword} (${unit}: ${bound})`,
      values: valuesOfSize(bound, false),
    };
    if (bound + step < 0) continue;
    yield {
      name: `${beyond}-${label}`,
      category: "invalid",
      keyword,
      says: `is ${step < 0 ? "under" : "over"} its ${keyword} of ${bound} (${unit}: ${bound + step})`,
      values: valuesOfSize(bound + step, true),
    };
  }
}
