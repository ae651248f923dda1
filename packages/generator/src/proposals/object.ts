import type { Json, JsonObject } from "@toolshape/core";
import { show, without } from "../json.js";
import { keyWord, labelBelow, ROOT_LABEL } from "../places/labels.js";
import type { Variant } from "../places/place.js";
import { holdersOf, slotsOf } from "../places/slots.js";
import { allowsNothing } from "../schema/node.js";
import { map, take } from "../sequence.js";
import { childNodes } from "../shapes/children.js";
import { UNKNOWN_KEY } from "../shapes/negations.js";
import { buildObject } from "../values/objects.js";
import { lazily, type Proposal } from "./proposal.js";
import { sizeEdges } from "./sizes.js";

function* missingKeys(variant: Variant): Generator<Proposal> {
  const { shape, place, value } = variant;
  const seen = new Set<string>();
  for (const part of shape.parts) {
    const labelOf = (key: string): string => labelBelow(variant.labelFor([part]), keyWord(key));
    for (const key of part.node.rules.required ?? []) {
      if (seen.size === seen.add(key).size) continue;
      yield {
        name: `missing-required-${labelOf(key)}`,
        category: "invalid",
        keyword: "required",
        key,
        says: `lacks the required property ${show(key)}`,
        values: map(
          lazily(
            () => value,
            () => buildObject(shape, place),
          ),
          (object) => without(object as JsonObject, key),
        ),
      };
    }
    for (const [present, needed] of Object.entries(part.node.rules.dependentRequired ?? {})) {
      for (const key of needed.filter((other) => other !== present)) {
        yield {
          name: `missing-dependent-${labelOf(key)}+${keyWord(present)}`,
          category: "invalid",
          keyword: "dependentRequired",
          key,
          says: `has ${show(present)} without ${show(key)}`,
          values: map(holdersOf(variant, present), (holder) => without(holder as JsonObject, key)),
        };
      }
    }
  }
}

function* unwantedKeys(variant: Variant): Generator<Proposal> {
  const { shape } = variant;
  const value = variant.value as JsonObject;
  const adding = (key: string): Json[] => [{ ...value, [key]: "example" }];
  for (const keyword of ["additionalProperties", "unevaluatedProperties"] as const) {
    const closing = shape.parts.filter(({ node }) => allowsNothing(node[keyword]));
    const key = [UNKNOWN_KEY, "0", "_", "Z", "!"].find((one) => childNodes(shape, one).some(allowsNothing));
    if (closing.length === 0 || key === undefined) continue;
    const label = variant.labelFor(closing);
    const name = label === ROOT_LABEL ? "additional-property" : `additional-property-${label}`;
    yield {
      name,
      category: "invalid",
      keyword,
      key,
      says: "has a property that its schema does not declare",
      values: adding(key),
    };
  }
  for (const { key, word, parts } of slotsOf(variant)) {
    if (!parts.some(({ node }) => allowsNothing(node) && node.schemaPath !== undefined)) continue;
    yield {
      name: `forbidden-property-${labelBelow(variant.labelFor(parts), word)}`,
      category: "invalid",
      keyword: "properties",
      key: String(key),
      says: `has the forbidden property ${show(key)}`,
      values: adding(String(key)),
    };
  }
}

function* objectsOfSize({ shape, place, value }: Variant, size: number, isBeyond: boolean): Generator<Json> {
  const entries = Object.entries(value as JsonObject);
  const built = buildObject(shape, place, { size, kept: value as JsonObject });
  if (built && Object.keys(built).length === size) yield built;
  if (!isBeyond || size > 10_000) return;
  const spare = Array.from({ length: size }, (_, index): [string, Json] => [
    `${UNKNOWN_KEY}${index}`,
    "example",
  ]);
  yield Object.fromEntries(take([...(built ? Object.entries(built) : entries), ...spare], size));
}

export function* objectProposals(variant: Variant): Generator<Proposal> {
  yield* missingKeys(variant);
  yield* unwantedKeys(variant);
  yield* sizeEdges(variant, "Properties", (size, isBeyond) => objectsOfSize(variant, size, isBeyond));
}
