import { type Json, type JsonObject, matchesWildcard, type Payload } from "@toolshape/core";
import { sizeOf } from "../json.js";
import type { Variant } from "../places/place.js";
import type { Bound } from "../schema/node.js";
import { chain } from "../sequence.js";
import { allowsAnyType, boundOf, membersOf } from "../shapes/shape.js";
import { arraysOfLength, padded } from "./array.js";
import { lazily, type Proposal } from "./proposal.js";

const OVERSIZED_TEXT = "a".repeat(100_000);
const OVERSIZED_ITEMS = 1000;
// Large items come in smaller numbers.
const MOST_VALUES_IN_ARRAY = 5000;

/** Whether the label's last words and this payload's name could spell another payload's name. */
function isAmbiguous(label: string, { name }: Payload, payloads: readonly Payload[]): boolean {
  return (
    label.includes("-") &&
    payloads.some((other) => other.name.endsWith(`-${name}`) && `${label}-${name}`.endsWith(`-${other.name}`))
  );
}

/** Text in place of a string, and an object's keys added to an object; both where any type is allowed. */
export function* payloadProposals(variant: Variant, payloads: readonly Payload[]): Generator<Proposal> {
  const { place, shape, type } = variant;
  const takesAnything = allowsAnyType(shape);
  if (type !== "string" && type !== "object" && !takesAnything) return;
  const property = place.name.toLowerCase();
  for (const payload of payloads) {
    const { name, tag, value, description, properties } = payload;
    if (properties && !properties.some((pattern) => matchesWildcard(pattern.toLowerCase(), property)))
      continue;
    // An object that merely omits its `type` is no place for text.
    if (
      typeof value !== type &&
      !(takesAnything && (type !== "object" || place.path.length > 0) && variant.children.length === 0)
    )
      continue;
    const label = isAmbiguous(place.label, payload, payloads)
      ? place.label.replaceAll("-", "%2D")
      : place.label;
    yield {
      name: `injection-${label}-${name}`,
      category: "invalid",
      tag,
      payload: name,
      says: `holds ${description ?? `the payload "${name}"`}`,
      values: [
        type === "object" && typeof value === "object"
          ? { ...(variant.value as JsonObject), ...value }
          : value,
      ],
    };
  }
}

export function* oversizedProposals(variant: Variant): Generator<Proposal> {
  const { place, shape, type, value } = variant;
  if (membersOf(shape)) return;
  const oversized = (says: string, values: Iterable<Json>): Proposal => ({
    name: `oversized-${type}-${place.label}`,
    category: "invalid",
    tag: "oversized",
    says,
    values,
  });
  // Up to a declared bound, no size is too large.
  const isBelow = (size: number, ...bounds: Bound[]): boolean =>
    bounds.every((bound) => (boundOf(shape, bound) ?? 0) < size);
  if (type === "string" && isBelow(OVERSIZED_TEXT.length, "minLength", "maxLength")) {
    yield oversized(`has ${OVERSIZED_TEXT.length} characters`, [OVERSIZED_TEXT]);
  }
  if (Array.isArray(value) && isBelow(OVERSIZED_ITEMS, "minItems", "maxItems")) {
    const length = Math.min(OVERSIZED_ITEMS, Math.ceil(MOST_VALUES_IN_ARRAY / sizeOf(value.at(-1) ?? null)));
    yield oversized(
      `has ${length} items`,
      chain(
        arraysOfLength(variant, length),
        lazily(() => padded(variant, length)),
      ),
    );
  }
}
