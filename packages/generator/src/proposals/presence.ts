import type { JsonObject } from "@toolshape/core";
import { filled, optionalKeys } from "../places/filled.js";
import type { Variant } from "../places/place.js";
import { membersOf } from "../shapes/shape.js";
import type { Subject } from "../subject.js";
import { buildObject } from "../values/objects.js";
import { lazily, type Proposal } from "./proposal.js";

/** Each optional property and each branch present once, and each object at its barest and its fullest. */
export function* presenceProposals(variant: Variant, subject: Subject): Generator<Proposal> {
  const { place, shape, label, type, value, input } = variant;
  if (membersOf(shape) || type === "boolean") return;
  if (
    place.optional ||
    place.variants.length > 1 ||
    typeof place.path.at(-1) === "number" ||
    label.includes("@")
  ) {
    yield { name: `valid-with-${label}`, category: "valid", says: `is a plain ${type}`, values: [value] };
  }
  if (type !== "object" || optionalKeys(shape).length === 0) return;
  yield {
    name: `boundary-${label}-required-only`,
    category: "boundary",
    says: "has only its required properties",
    values: lazily(
      () => buildObject(shape, place, { kept: value as JsonObject }),
      () => buildObject(shape, place),
    ),
  };
  yield {
    name: `boundary-${label}-all-properties`,
    category: "boundary",
    says: "has all the optional properties that go together, switched on",
    values: lazily(() => filled(subject, variant, input, Infinity)),
  };
}
