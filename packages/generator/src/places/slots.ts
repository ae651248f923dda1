import { isJsonObject, type Json } from "@toolshape/core";
import { childOf } from "../json.js";
import { allowsAnything, allowsNothing, type Node } from "../schema/node.js";
import { first, take } from "../sequence.js";
import { childNodes, childParts, declaredKeys, requiredKeys, tupleLength } from "../shapes/children.js";
import { withItem, withKey } from "../shapes/negations.js";
import { boundOf, membersOf, nodesOf, type Part } from "../shapes/shape.js";
import { buildArray } from "../values/arrays.js";
import { buildObject, undeclaredKeys } from "../values/objects.js";
import { samplesOf } from "../values/samples.js";
import { keyWord, wordOf } from "./labels.js";
import type { Variant } from "./place.js";

/** Room for a value in an object or an array. */
export interface Slot {
  key: string | number;
  word: string;
  parts: Part[];
  /** A property that the schema names and does not require. */
  optional?: boolean;
  /** The key is made up, or taken from an example. */
  unnamed?: boolean;
}

const constrains = (node: Node | undefined): boolean => node !== undefined && !allowsAnything(node);

function* propertySlots({ shape, place, value }: Variant): Generator<Slot> {
  const declared = declaredKeys(shape);
  const required = requiredKeys(shape);
  for (const key of declared) {
    yield { key, word: keyWord(key), parts: childParts(shape, key), optional: !required.has(key) };
  }
  const nodes = nodesOf(shape);
  const patterns = nodes.flatMap((node) => [...(node.patternProperties ?? [])]);
  const rests = nodes.flatMap((node) => [node.additionalProperties, node.unevaluatedProperties]);
  const isMap =
    rests.some(constrains) || (patterns.length === 0 && !nodes.some((node) => node.properties?.size));
  // `properties: {}` at the root is how a tool says that it takes nothing.
  const takesNothing = place.path.length === 0 && !rests.some(constrains);
  const kinds: [pattern: string | undefined, node: Node | undefined][] = [...patterns];
  if (isMap && !takesNothing && !rests.some(allowsNothing)) kinds.push([undefined, undefined]);
  const known = new Set(declared);
  for (const [pattern, node] of kinds) {
    const isOfKind = (key: string): boolean => {
      const matched = childNodes(shape, key).filter((child) => patterns.some(([, other]) => other === child));
      return !known.has(key) && (node ? matched.includes(node) : matched.length === 0);
    };
    const key =
      Object.keys(value ?? {}).find(isOfKind) ??
      first(take(undeclaredKeys(shape, place, pattern), 30), isOfKind);
    const word = pattern === undefined ? "@value" : `@match${wordOf(pattern)}`;
    if (key !== undefined) yield { key, word, parts: childParts(shape, key), unnamed: true };
  }
}

function* itemSlots({ shape, place, value }: Variant): Generator<Slot> {
  const tuple = tupleLength(shape);
  const hasRest = tuple === 0 || childNodes(shape, tuple).some(constrains);
  const count = Math.min(tuple + Number(hasRest), boundOf(shape, "maxItems") ?? Infinity);
  for (let key = 0; key < count; key++) yield { key, word: String(key), parts: childParts(shape, key) };
  for (const [index, { node, trail }] of shape.parts.filter(({ node }) => node.contains).entries()) {
    const contained = node.contains as Node;
    const key = (value as Json[]).findIndex((item) => place.search.validator.fits(contained, item));
    const parts = [{ node: contained, trail }, ...childParts(shape, key)];
    if (key >= 0) yield { key, word: `@contained${index || ""}`, parts, unnamed: true };
  }
}

/** All the slots of a variant, those that may hold nothing included. */
export function slotsOf(variant: Variant): Slot[] {
  if (membersOf(variant.shape)) return [];
  if (variant.type === "array") return [...itemSlots(variant)];
  return variant.type === "object" ? [...propertySlots(variant)] : [];
}

/** Values like the variant's that have something at `key`, the least changed first. */
export function* holdersOf({ shape, place, value }: Variant, key: string | number): Generator<Json> {
  if (childOf(value, key) !== undefined) yield value;
  const grown = isJsonObject(value)
    ? buildObject(shape, place, { keys: [...Object.keys(value), String(key)], kept: value })
    : buildArray(shape, place, { length: Number(key) + 1, leading: value as Json[] });
  if (grown) yield grown;
  yield* take(samplesOf([typeof key === "string" ? withKey(key) : withItem(key)], place, shape), 8);
}
