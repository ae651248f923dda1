import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { bytesOf, childOf, withPart } from "../json.js";
import { allowsNothing } from "../schema/node.js";
import { first, take } from "../sequence.js";
import { childNodes, declaredKeys, requiredKeys } from "../shapes/children.js";
import type { Shape } from "../shapes/shape.js";
import type { Subject } from "../subject.js";
import { propertySamples } from "../values/objects.js";
import type { Variant } from "./place.js";

export function optionalKeys(shape: Shape): string[] {
  const required = requiredKeys(shape);
  return declaredKeys(shape).filter(
    (key) => !required.has(key) && !childNodes(shape, key).some(allowsNothing),
  );
}

/**
 * The variant's value with up to `count` optional properties set and switched on, as many as
 * `input` allows together.
 */
export function filled(subject: Subject, variant: Variant, input: Json, count: number): Json {
  const { shape, place, value } = variant;
  if (!isJsonObject(value)) return value;
  const plain = new Map(variant.children.map((child) => [child.path.at(-1), child.variants[0]?.value]));
  const added: [string, Json][] = [];
  let bytes = 0;
  for (const key of optionalKeys(shape).slice(0, count)) {
    if (childOf(value, key)) continue;
    const samples = (): Iterable<Json> => take(propertySamples(shape, subject.afresh(place), key), 3);
    const sample = plain.get(key) || first(samples(), Boolean) || first(samples());
    if (sample === undefined || bytes + bytesOf(sample) > CEILINGS.bytes / 4) continue;
    bytes += bytesOf(sample);
    added.push([key, sample]);
  }
  const isAllowed = (object: JsonObject): boolean =>
    subject.allows(withPart(input, place.path, object)) === true;
  const all = { ...value, ...Object.fromEntries(added) };
  if (isAllowed(all)) return all;
  let object = value;
  for (const [key, sample] of added.slice(0, CEILINGS.otherProperties)) {
    const grown = { ...object, [key]: sample };
    if (isAllowed(grown)) object = grown;
  }
  return object;
}
