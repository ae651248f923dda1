import type { Variant } from "../places/place.js";
import type { JsonType } from "../schema/node.js";
import { membersOf } from "../shapes/shape.js";
import { arrayProposals } from "./array.js";
import { exclusionProposals } from "./exclusions.js";
import { keyNameProposals } from "./key-names.js";
import { memberProposals } from "./members.js";
import { numberProposals } from "./number.js";
import { objectProposals } from "./object.js";
import type { Proposal } from "./proposal.js";
import { stringProposals } from "./string.js";
import { rootTypeProposals, typeProposals } from "./types.js";

const BY_TYPE: Partial<Record<JsonType, ((variant: Variant) => Iterable<Proposal>)[]>> = {
  string: [stringProposals],
  integer: [numberProposals],
  number: [numberProposals],
  array: [arrayProposals],
  object: [objectProposals, keyNameProposals],
};

/** Each constraint of a variant at its edge and one step beyond. */
export function* constraintProposals(variant: Variant): Generator<Proposal> {
  const { place, shape, type } = variant;
  yield* memberProposals(variant);
  for (const propose of (!membersOf(shape) && BY_TYPE[type]) || []) yield* propose(variant);
  yield* exclusionProposals(variant);
  if (variant === place.variants[0])
    yield* place.path.length === 0 ? rootTypeProposals(place.variants) : typeProposals(place);
}
