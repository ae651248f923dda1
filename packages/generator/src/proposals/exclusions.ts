import type { Json } from "@toolshape/core";
import type { Variant } from "../places/place.js";
import type { Node } from "../schema/node.js";
import { take } from "../sequence.js";
import { samplesOf } from "../values/samples.js";
import type { Proposal } from "./proposal.js";

const MOST_RIVALS = 4;

function* alsoMatching({ shape, place }: Variant, nodes: readonly Node[]): Generator<Json> {
  for (const node of nodes) {
    // A copy of the part would bring its `not` and `oneOf` back in, so only the rules and children stay.
    const parts = shape.parts.map((part) =>
      part.node.not || part.node.oneOf || part.node.allOf
        ? { ...part, node: { ...part.node, not: undefined, allOf: undefined } }
        : part,
    );
    const avoided = shape.avoided.filter((other) => other !== node);
    yield* take(samplesOf([node], place, { ...shape, parts, avoided }), 4);
  }
}

/** Values that match what they must not: the schema under `not`, or a second branch of a `oneOf`. */
export function* exclusionProposals(variant: Variant): Generator<Proposal> {
  const { shape } = variant;
  for (const [index, part] of shape.parts.filter(({ node }) => node.not).entries()) {
    yield {
      name: `matches-not-${variant.labelFor([part])}${index > 0 ? `+${index + 1}` : ""}`,
      category: "invalid",
      keyword: "not",
      says: 'matches the schema under "not"',
      values: alsoMatching(variant, [part.node.not as Node]),
    };
  }
  for (const { taken } of shape.choices.filter((choice) => choice.taken.keyword === "oneOf")) {
    const later = taken.rivals.slice(taken.rivals.indexOf(taken.nodes[0] as Node) + 1);
    yield {
      name: `several-branches-${variant.label}`,
      category: "invalid",
      says: 'matches more than one branch of "oneOf"',
      keyword: "oneOf",
      values: alsoMatching(variant, later.slice(0, MOST_RIVALS)),
    };
  }
}
