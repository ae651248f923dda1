import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { bytesOf, childOf, partAt, withPart } from "../json.js";
import { allowsNothing } from "../schema/node.js";
import { first, take } from "../sequence.js";
import { childNodes, declaredKeys, requiredKeys } from "../shapes/children.js";
import type { Shape } from "../shapes/shape.js";
import type { Subject } from "../subject.js";
import { propertySamples } from "../values/objects.js";
import type { Place, Variant } from "./place.js";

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

/** Lets each child of a variant be tested with the optional properties around it set. */
export function surround(subject: Subject, variant: Variant, children: readonly Place[]): void {
  const { place, shape, type } = variant;
  const optional = type === "object" ? optionalKeys(shape) : [];
  const inputs = new Map<Json, Json>();
  for (const child of children) {
    if (!place.amongOthers && optional.length <= Number(child.optional)) continue;
    const from = child.examples.length > 0 || type === "array" ? child.input : variant.input;
    child.amongOthers = () => {
      if (!inputs.has(from)) {
        const value = partAt(from, place.path) as Json;
        const outer = place.amongOthers ? withPart(place.amongOthers(), place.path, value) : from;
        const input = outer === from || subject.allows(outer) ? outer : from;
        inputs.set(
          from,
          withPart(
            input,
            place.path,
            filled(subject, { ...variant, value }, input, CEILINGS.otherProperties),
          ),
        );
      }
      return inputs.get(from) as Json;
    };
  }
}
