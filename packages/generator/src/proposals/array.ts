import type { Json } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { bytesOf } from "../json.js";
import type { Variant } from "../places/place.js";
import { allowsNothing } from "../schema/node.js";
import { chain } from "../sequence.js";
import { childParts, tupleLength } from "../shapes/children.js";
import { boundOf, rulesOf } from "../shapes/shape.js";
import { buildArray } from "../values/arrays.js";
import { labelOf, lazily, loosened, type Proposal } from "./proposal.js";
import { sizeEdges } from "./sizes.js";

/** Arrays of that length: the variant's own cut or grown, else a made-up one. */
export function arraysOfLength({ shape, place, value }: Variant, length: number): Generator<Json> {
  const leading = value as Json[];
  return lazily(
    () => buildArray(shape, place, { length, leading }),
    () => buildArray(shape, place, { length }),
  );
}

/** The variant's items, cut or padded without regard to their schemas. */
export function padded({ value }: Variant, length: number): Json[] | undefined {
  const items = value as Json[];
  const [filler = "example"] = items.slice(-1);
  if (length * bytesOf(filler) > CEILINGS.bytes) return undefined;
  return Array.from({ length }, (_, index) => (index < items.length ? (items[index] as Json) : filler));
}

function* containsProposals(variant: Variant): Generator<Proposal> {
  const { shape, place } = variant;
  const parts = shape.parts.filter(({ node }) => node.contains);
  if (parts.length === 0) return;
  const least = Math.max(boundOf(shape, "minItems") ?? 0, 1);
  const containing = (contained: number): Generator<Json> =>
    lazily(
      ...[least, 0].map(
        (length) => () => buildArray(shape, place, { length: Math.max(length, contained), contained }),
      ),
    );
  yield* sizeEdges(variant, "Contains", containing);
  if (boundOf(shape, "minContains") !== undefined) return;
  const says = 'has no item that matches "contains"';
  yield {
    name: `no-match-${variant.labelFor(parts)}`,
    category: "invalid",
    keyword: "contains",
    says,
    values: containing(0),
  };
}

export function* arrayProposals(variant: Variant): Generator<Proposal> {
  const { shape, place } = variant;
  yield* sizeEdges(variant, "Items", (length, isBeyond) =>
    chain(arraysOfLength(variant, length), isBeyond ? lazily(() => padded(variant, length)) : []),
  );
  yield* containsProposals(variant);

  const tuple = tupleLength(shape);
  if (rulesOf(shape, "uniqueItems").includes(true) && (boundOf(shape, "maxItems") ?? 2) > 1) {
    const repeating = (length: number) => (): Json | undefined => {
      const items = buildArray(loosened(shape, "uniqueItems"), place, {
        length,
        leading: (variant.value as Json[]).slice(0, length - 1),
      });
      return items?.with(-1, items.at(-2) as Json);
    };
    yield {
      name: `duplicate-items-${labelOf(variant, "uniqueItems")}`,
      category: "invalid",
      keyword: "uniqueItems",
      says: "holds an item twice",
      values: lazily(...[Math.max(boundOf(shape, "minItems") ?? 0, tuple, 2), tuple + 2].map(repeating)),
    };
  }
  for (let index = 0; index <= tuple; index++) {
    const closing = childParts(shape, index).filter(({ node }) => allowsNothing(node));
    if (closing.length === 0) continue;
    yield {
      name: `additional-item-${variant.labelFor(closing)}`,
      category: "invalid",
      keyword: "items",
      says: `has more than the ${index} items that its schema describes`,
      values: lazily(() => padded(variant, index + 1)),
    };
    return;
  }
}
