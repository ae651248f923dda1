import { toPointer } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { partAt, withPart } from "../json.js";
import { noteOn, type SchemaNote } from "../note.js";
import { allowsNothing, type Node } from "../schema/node.js";
import { first, map, take } from "../sequence.js";
import { nodesOf } from "../shapes/shape.js";
import type { Subject } from "../subject.js";
import { samplesOf } from "../values/samples.js";
import { type Spot, spotBelow } from "../values/spot.js";
import { deadEnd } from "./dead-end.js";
import { surround } from "./filled.js";
import { ignoresText } from "./free-text.js";
import { labelBelow, ROOT_LABEL } from "./labels.js";
import type { Place, Variant } from "./place.js";
import { holdersOf, type Slot, slotsOf } from "./slots.js";
import { variantsOf } from "./variants.js";

function rootPlace(subject: Subject): Place | undefined {
  const { root, search, examples } = subject;
  const spot: Spot = { search, path: [], name: "", around: [] };
  const [
    input = first(
      take(samplesOf([root], subject.afresh(spot)), 40),
      (value) => subject.allows(value) === true,
    ),
  ] = examples;
  if (input === undefined) {
    subject.note(deadEnd(subject, [root], spot));
    return undefined;
  }
  return {
    ...spot,
    label: ROOT_LABEL,
    title: "the input",
    pointer: "",
    nodes: [root],
    optional: false,
    unwatched: true,
    input,
    examples,
    variants: [],
  };
}

function placeIn(subject: Subject, variant: Variant, slot: Slot, label: string): Place | undefined {
  const parent = subject.afresh(variant.place);
  const spot = spotBelow(parent, slot.key, nodesOf(variant.shape));
  const examples = variant.examples.filter((example) => partAt(example, spot.path) !== undefined);
  const inputs = map(holdersOf(variant, slot.key), (holder) =>
    holder === variant.value ? variant.input : withPart(variant.input, parent.path, holder),
  );
  const input = examples[0] ?? first(inputs, (one) => one === variant.input || subject.allows(one) === true);
  if (input === undefined) return undefined;
  const pointer = parent.pointer + toPointer([slot.key]);
  const title =
    parent.path.length === 0 && typeof slot.key === "string"
      ? `property ${JSON.stringify(slot.key)}`
      : `the value at ${JSON.stringify(pointer)}`;
  const nodes = slot.parts.map(({ node }) => node);
  const name = slot.unnamed ? parent.name : spot.name;
  const { search, path, around } = spot;
  const { optional = false } = slot;
  const unwatched = parent.unwatched && ignoresText(variant.shape);
  return {
    search,
    path,
    name,
    around,
    label,
    title,
    pointer,
    nodes,
    optional,
    unwatched,
    input,
    examples,
    variants: [],
  };
}

/** A recursive schema is followed for one turn, which shows each constraint below the top as well. */
function hasRecurred({ place, shape }: Variant): boolean {
  const turned = new Set(place.around).size < place.around.length;
  return turned && nodesOf(shape).some((node) => place.around.includes(node));
}

/** Every place of the input, the shallowest first. Empty where no valid input was found. */
export function survey(subject: Subject): Place[] {
  const root = rootPlace(subject);

  const places = new Map(root ? [[root.label, root]] : []);
  const seen = new Set<Node>();
  const reached = new Set<string>();
  const missed = new Map<string, () => SchemaNote>();
  let repeats = 0;

  function childOf(variant: Variant, slot: Slot): Place | undefined {
    const label = labelBelow(variant.labelFor(slot.parts), slot.word);
    const known = places.get(label);
    const nodes = slot.parts.map(({ node }) => node);
    if (known || nodes.some(allowsNothing)) return known;
    const pointer = variant.place.pointer + toPointer([slot.key]);
    const at = { schemaPath: (nodes[0] ?? variant.place.nodes[0])?.schemaPath, path: pointer };
    if (nodes.some(({ disputed }) => disputed)) return undefined;
    if (nodes.length > 0 && nodes.every((node) => seen.has(node)) && ++repeats > CEILINGS.repeatedPlaces) {
      const message = `Shared schemas were tested at ${CEILINGS.repeatedPlaces} further places, and not at this one or those after it.`;
      if (repeats === CEILINGS.repeatedPlaces + 1) subject.note(noteOn(at, undefined, message));
      return undefined;
    }
    const isTooDeep = variant.place.path.length >= CEILINGS.depth;
    const place = isTooDeep ? undefined : placeIn(subject, variant, slot, label);
    if (place) {
      places.set(label, place);
      reached.add(pointer);
      for (const node of nodes) seen.add(node);
    } else if (nodes.length > 0) {
      missed.set(pointer, () => deadEnd(subject, nodes, spotBelow(variant.place, slot.key, [])));
    }
    return place;
  }

  for (const place of places.values()) {
    place.variants = variantsOf(subject, place);
    for (const variant of place.variants.filter((one) => !hasRecurred(one))) {
      subject.afresh(place);
      variant.children = slotsOf(variant).flatMap((slot) => childOf(variant, slot) ?? []);
      surround(
        subject,
        variant,
        variant.children.filter((child) => !child.amongOthers),
      );
    }
  }
  for (const [pointer, note] of missed) if (!reached.has(pointer)) subject.note(note());
  return [...places.values()];
}
