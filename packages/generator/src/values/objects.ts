import type { Json, JsonObject } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { bytesOf, childOf } from "../json.js";
import { allowsNothing, type Node } from "../schema/node.js";
import { filter, first, take } from "../sequence.js";
import { childNodes, declaredKeys, requiredKeys } from "../shapes/children.js";
import { boundOf, nodesOf, type Shape } from "../shapes/shape.js";
import { samplesOf } from "./samples.js";
import { type Spot, spotBelow } from "./spot.js";

/** Values for one property of an object of that shape. */
export function propertySamples(shape: Shape, spot: Spot, key: string): Generator<Json> {
  return samplesOf(childNodes(shape, key), spotBelow(spot, key, nodesOf(shape)));
}

/** Keys that the shape does not mention by name, that `propertyNames` allows, and that match `pattern`. */
export function* undeclaredKeys(shape: Shape, spot: Spot, pattern?: string): Generator<string> {
  const declared = new Set(declaredKeys(shape));
  const nodes: Node[] = [{ rules: { type: ["string"], ...(pattern === undefined ? {} : { pattern }) } }];
  nodes.push(...nodesOf(shape).flatMap((node) => node.propertyNames ?? []));
  const search = Object.create(spot.search, { suggestions: { value: () => [] } });
  for (const key of samplesOf(nodes, { ...spot, search, name: "" }))
    if (!declared.has(key as string)) yield key as string;
}

function* spareKeys(shape: Shape, spot: Spot): Generator<string> {
  const isAllowed = (key: string): boolean => !childNodes(shape, key).some(allowsNothing);
  yield* declaredKeys(shape).filter(isAllowed);
  const patterns = nodesOf(shape).flatMap((node) => [...(node.patternProperties?.keys() ?? [])]);
  for (const pattern of [...patterns, undefined]) {
    if (first(take(undeclaredKeys(shape, spot, pattern), 10), isAllowed) === undefined) continue;
    yield* filter(undeclaredKeys(shape, spot, pattern), isAllowed);
  }
}

export interface ObjectPlan {
  /** Keys to have beside the required ones. */
  keys?: Iterable<string>;
  /** Keys are added until there are this many. Default: `minProperties`. */
  size?: number;
  /** Values to keep for the keys that the object gets. They must suit the shape. */
  kept?: JsonObject;
}

/** An object whose properties suit the shape, where one can be made. */
export function buildObject(shape: Shape, spot: Spot, plan: ObjectPlan = {}): JsonObject | undefined {
  const { size = boundOf(shape, "minProperties") ?? 0 } = plan;
  if (size > CEILINGS.bytes / 100) return undefined;
  const entries = new Map<string, Json>();
  let bytes = 0;
  const add = (key: string): boolean => {
    if (entries.has(key)) return true;
    const kept = childOf(plan.kept, key);
    const value = kept === undefined ? first(propertySamples(shape, spot, key)) : kept;
    if (value === undefined) return false;
    entries.set(key, value);
    bytes += kept === undefined ? bytesOf(value) : 0;
    return bytes <= CEILINGS.bytes;
  };
  if (![...requiredKeys(shape, plan.keys)].every(add)) return undefined;
  for (const key of entries.size < size ? take(spareKeys(shape, spot), 2 * size + 100) : []) {
    if (add(key) && ![...requiredKeys(shape, [key])].every(add)) return undefined;
    if (entries.size >= size) break;
  }
  return entries.size >= size ? Object.fromEntries(entries) : undefined;
}

/** Objects for the shape: one with only what is required, then others that differ in one property. */
export function* objectsOf(shape: Shape, spot: Spot): Generator<Json> {
  const plain = buildObject(shape, spot);
  if (!plain) return;
  yield plain;
  const keys = new Set([...Object.keys(plain), ...take(spareKeys(shape, spot), 8)]);
  const sources = new Map([...keys].map((key) => [key, propertySamples(shape, spot, key)]));
  while (sources.size > 0) {
    for (const [key, values] of sources) {
      const { done, value } = values.next();
      const object = done
        ? undefined
        : buildObject(shape, spot, { keys: [key], kept: { ...plain, [key]: value } });
      if (object) yield object;
      else sources.delete(key);
    }
  }
}
