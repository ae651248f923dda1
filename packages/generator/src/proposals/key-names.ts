import type { Json, JsonObject } from "@toolshape/core";
import { childOf } from "../json.js";
import { labelBelow } from "../places/labels.js";
import type { Variant } from "../places/place.js";
import { first, take } from "../sequence.js";
import { membersOf, shapesOf } from "../shapes/shape.js";
import { propertySamples } from "../values/objects.js";
import { memberProposals } from "./members.js";
import type { Proposal } from "./proposal.js";
import { stringProposals } from "./string.js";

/** The cases that a string would get, for the keys that `propertyNames` constrains. */
export function* keyNameProposals(variant: Variant): Generator<Proposal> {
  const { place } = variant;
  const parts = variant.shape.parts.filter(({ node }) => node.propertyNames);
  if (parts.length === 0) return;
  const label = labelBelow(variant.labelFor(parts), "@key");
  const object = variant.value as JsonObject;
  const withKey = (key: string): Json => {
    const [value = first(propertySamples(variant.shape, place, key)) ?? "example"] = [childOf(object, key)];
    return { ...object, [key]: value };
  };
  const nodes = [
    { rules: { type: ["string" as const] } },
    ...parts.flatMap(({ node }) => node.propertyNames ?? []),
  ];
  const shape = first(shapesOf(nodes));
  const keys: Variant | undefined = shape && {
    ...variant,
    shape,
    type: "string",
    labelFor: () => label,
    place: { ...place, name: "" },
  };
  const anyKey: Proposal = {
    name: `bad-key-${label}`,
    category: "invalid",
    says: "is not allowed",
    values: ["example"],
  };
  const proposals = keys ? (membersOf(keys.shape) ? memberProposals(keys) : stringProposals(keys)) : [anyKey];
  for (const proposal of proposals) {
    // A case's path names its key, so each candidate is a proposal of its own.
    for (const key of take(proposal.values, 4)) {
      if (typeof key !== "string") continue;
      yield {
        ...proposal,
        key,
        keyword: "propertyNames",
        says: `has a key that ${proposal.says}`,
        values: [withKey(key)],
      };
    }
  }
}
