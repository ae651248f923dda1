import { canonicalJson, type Json } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { bytesOf } from "../json.js";
import type { Node } from "../schema/node.js";
import { take } from "../sequence.js";
import { childNodes, tupleLength } from "../shapes/children.js";
import { not } from "../shapes/negations.js";
import { boundOf, nodesOf, rulesOf, type Shape } from "../shapes/shape.js";
import { samplesOf } from "./samples.js";
import { type Spot, spotBelow } from "./spot.js";

export interface ArrayPlan {
  length: number;
  /** Items to start with. */
  leading?: readonly Json[];
  /** How many items satisfy `contains`. Default: as few as may. */
  contained?: number;
}

/** An array of that length whose items suit the shape, where one can be made. */
export function buildArray(
  shape: Shape,
  spot: Spot,
  { length, leading = [], contained }: ArrayPlan,
): Json[] | undefined {
  if (length < 0 || length > CEILINGS.bytes / 2) return undefined;
  const nodes = nodesOf(shape);
  const tuple = tupleLength(shape);
  const unique = rulesOf(shape, "uniqueItems").includes(true);
  const wants = nodes.flatMap(({ contains, rules }) =>
    contains
      ? [
          {
            contains,
            left: contained ?? rules.minContains ?? 1,
            capped: (contained ?? rules.maxContains) !== undefined,
          },
        ]
      : [],
  );
  const sources = new Map<string, { values: Iterator<Json>; last?: Json }>();
  const used = new Set<string>();
  const repeats = !unique && wants.length === 0;

  function nextItem(index: number, extra: Node[], kind: string): Json | undefined {
    const key = `${Math.min(index, tuple)} ${kind}`;
    const source = sources.get(key) ?? {
      values: samplesOf(
        [...childNodes(shape, index), ...extra],
        spotBelow(spot, Math.min(index, tuple), nodes),
      ),
    };
    sources.set(key, source);
    if (!unique && source.last !== undefined) return source.last;
    do source.last = source.values.next().value;
    while (unique && source.last !== undefined && used.has(canonicalJson(source.last)));
    return source.last;
  }

  const items: Json[] = [];
  let [bytes, itemBytes] = [0, 0];
  for (let index = 0; index < length; index++) {
    // The item before is as good as any, and may be one that is known to work.
    let item =
      index < leading.length ? leading[index] : repeats && index > tuple ? items[index - 1] : undefined;
    if (item === undefined) {
      const wanted = wants.find(({ left }) => left > 0);
      const unwanted = wants
        .filter(({ left, capped }) => left <= 0 && capped)
        .map(({ contains }) => not(contains));
      if (wanted) item = nextItem(index, [wanted.contains, ...unwanted], `${wants.indexOf(wanted)}`);

      if (item === undefined) item = nextItem(index, unwanted, `other ${unwanted.length}`);
    }
    if (item === undefined) return undefined;
    if (item !== items.at(-1)) itemBytes = bytesOf(item) + 1;
    bytes += itemBytes;
    if (bytes > CEILINGS.bytes) return undefined;
    for (const want of wants) if (spot.search.validator.fits(want.contains, item)) want.left--;
    if (unique) used.add(canonicalJson(item));
    items.push(item);
  }
  return items;
}

/** Arrays for the shape: one of the plainest length that is not empty, then others. */
export function* arraysOf(shape: Shape, spot: Spot): Generator<Json> {
  const nodes = nodesOf(shape);
  const contained = nodes.map(({ contains, rules }) => (contains ? (rules.minContains ?? 1) : 0));
  const least = Math.max(boundOf(shape, "minItems") ?? 0, ...contained);
  const most = boundOf(shape, "maxItems") ?? Infinity;
  const tuple = tupleLength(shape);
  const plain = Math.min(Math.max(least, tuple, 1), most);
  const roomy = tuple + contained.reduce((sum, count) => sum + count, 0);
  const recurs = childNodes(shape, 0).some((node) =>
    [node, ...(node.allOf ?? [])].some((part) => spot.around.includes(part) || nodes.includes(part)),
  );
  for (const length of new Set([recurs ? least : plain, plain, least, roomy, plain + 1])) {
    const array = length >= least && length <= most && buildArray(shape, spot, { length });
    if (array) yield array;
  }
  if (plain === 0) return;
  for (const item of take(samplesOf(childNodes(shape, 0), spotBelow(spot, 0, nodes)), CEILINGS.bytes)) {
    const array = buildArray(shape, spot, { length: plain, leading: [item] });
    if (!array) return;
    yield array;
  }
}
