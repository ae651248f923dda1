import { type JsonObject, matchesWildcard, type Payload } from "@toolshape/core";
import { sizeOf } from "../json.js";
import type { Variant } from "../places/place.js";
import { allowsAnyType, boundOf, membersOf } from "../shapes/shape.js";
import { arraysOfLength } from "./array.js";
import type { Proposal } from "./proposal.js";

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
  const oversized = { category: "invalid", tag: "oversized" } as const;
  if (type === "string" && (boundOf(shape, "minLength") ?? 0) < OVERSIZED_TEXT.length) {
    const says = `has ${OVERSIZED_TEXT.length} characters`;
    const bound = boundOf(shape, "maxLength") ?? 0;
    // Below a declared bound, no size is too large.
    if (bound < OVERSIZED_TEXT.length)
      yield { ...oversized, name: `oversized-string-${place.label}`, says, values: [OVERSIZED_TEXT] };
  }
  if (
    Array.isArray(value) &&
    Math.max(boundOf(shape, "maxItems") ?? 0, boundOf(shape, "minItems") ?? 0) < OVERSIZED_ITEMS
  ) {
    const length = Math.min(OVERSIZED_ITEMS, Math.ceil(MOST_VALUES_IN_ARRAY / sizeOf(value.at(-1) ?? null)));
    yield {
      ...oversized,
      name: `oversized-array-${place.label}`,
      says: `has ${length} items`,
      values: arraysOfLength(variant, length),
    };
  }
}
