import { isJsonObject, type Json } from "@toolshape/core";
import { childOf, partAt, withPart } from "../json.js";
import { noteOn } from "../note.js";
import { allowsNothing, hasType, type JsonType } from "../schema/node.js";
import { first, take } from "../sequence.js";
import { childNodes } from "../shapes/children.js";
import type { Option } from "../shapes/choices.js";
import { ANY_SHAPE, keepsRules, membersOf, type Part, type Shape, shapesOf } from "../shapes/shape.js";
import { typesMeantBy } from "../shapes/types.js";
import type { Subject } from "../subject.js";
import { fitsShape, valuesOf } from "../values/samples.js";
import { wordOf } from "./labels.js";
import type { Place, Variant } from "./place.js";

type Found = Pick<Variant, "shape" | "type" | "value" | "input" | "examples">;

/** A made-up object, and before it the same with the values that the place had wherever they fit. */
function* keepingValues(place: Place, shape: Shape, made: Json): Generator<Json> {
  const had = partAt(place.input, place.path);
  if (place.examples.length > 0 && isJsonObject(made)) {
    const keep = ([key, value]: [string, Json]): [string, Json] => {
      const old = childOf(had, key);
      const fits =
        old !== undefined && childNodes(shape, key).every((node) => place.search.validator.fits(node, old));
      return [key, fits ? old : value];
    };
    const kept = Object.fromEntries(Object.entries(made).map(keep));
    if (fitsShape(shape, place, kept)) yield kept;
  }
  yield made;
}

function find(subject: Subject, place: Place, shape: Shape, type: JsonType): Found | undefined {
  // A valid input's value fits the only branch that there is for it.
  const isSure = shape.choices.every(
    ({ taken }) => taken.label === "" && taken.keyword !== "dependentSchemas",
  );
  const holds = (input: Json): boolean => {
    const value = partAt(input, place.path);
    if (value === undefined || !hasType(value, type)) return false;
    return isSure ? keepsRules(shape, value) : fitsShape(shape, place, value);
  };
  const examples = place.examples.filter(holds);
  // Checking a made-up object against a branch takes longer than making another.
  const isWorthChecking = isSure || (type !== "object" && type !== "array");
  const [input] = examples.length > 0 || !isWorthChecking ? examples : [place.input].filter(holds);
  if (input !== undefined) return { shape, type, value: partAt(input, place.path) as Json, input, examples };
  for (const made of take(valuesOf(shape, type, subject.afresh(place)), 8)) {
    for (const value of keepingValues(place, shape, made)) {
      const changed = withPart(place.input, place.path, value);
      if (subject.allows(changed)) return { shape, type, value, input: changed, examples };
    }
  }
  return undefined;
}

function findAll(subject: Subject, place: Place, shape: Shape): Found[] {
  const meant = typesMeantBy(shape, place.path.length === 0 ? "object" : "string");
  const found = meant.flatMap((type) => find(subject, place, shape, type) ?? []);
  if (found.length > 0) return found;
  for (const type of shape.types.filter((other) => !meant.includes(other))) {
    const one = find(subject, place, shape, type);
    if (one) return [one];
  }
  return [];
}

/** Gives each option of one place a word that no other has. */
function optionWords(): (option: Option) => string {
  const words = new Map<Option, string>();
  const counts = new Map<string, number>();
  return (option) => {
    if (option.label === "") return "";
    if (!words.has(option)) {
      const count = (counts.get(option.label) ?? 0) + 1;
      counts.set(option.label, count);
      words.set(option, `:${wordOf(option.label)}${count > 1 ? `@${count}` : ""}`);
    }
    return words.get(option) as string;
  };
}

/** Enough variants to take each option of each choice once, rather than in every combination. */
export function variantsOf(subject: Subject, place: Place): Variant[] {
  const wordFor = optionWords();
  const labelOf = (options: readonly Option[]): string =>
    place.label + [...new Set(options)].map(wordFor).join("");
  const labelFor = (parts: readonly Part[]): string =>
    parts.some(({ trail }) => trail.length > 0) ? labelOf(parts.flatMap(({ trail }) => trail)) : place.label;
  const variants: Variant[] = [];
  const [queued, covered] = [new Set<Option>(), new Set<Option>()];
  const queue: (readonly Option[])[] = [[]];

  const explore = (shape: Shape, pinned: readonly Option[]): boolean => {
    for (const { options, trail } of shape.choices) {
      for (const option of options.filter((option) => queued.size < queued.add(option).size)) {
        wordFor(option);
        queue.push([...trail, option]);
      }
    }
    const found = findAll(subject, place, shape);
    const taken = shape.choices.map((choice) => choice.taken);
    const label = labelOf(
      taken.filter((option) => pinned.includes(option) || !covered.has(option)).slice(-3),
    );
    for (const [index, { type, value, input, examples }] of found.entries()) {
      const typed = index > 0 && !membersOf(shape) ? `${label}+${type}` : label;
      variants.push({ place, shape, type, label: typed, labelFor, value, input, examples, children: [] });
    }
    if (found.length > 0) for (const option of taken) covered.add(option);
    return found.length > 0;
  };

  for (const pinned of queue) {
    const option = pinned.at(-1);
    if (option && (covered.has(option) || option.nodes.some(allowsNothing))) continue;
    if (first(take(shapesOf(place.nodes, ANY_SHAPE, pinned), 16), (shape) => explore(shape, pinned)))
      continue;
    const branch = option?.nodes.at(-1);
    if (branch?.schemaPath === undefined) continue;
    const overlap =
      option?.keyword === "oneOf" ? ' What fits it may also fit another, which "oneOf" forbids.' : "";
    const message = `No harmless valid value was found for this branch, so it was not tested.${overlap}`;
    subject.note(noteOn({ ...branch, path: place.pointer }, undefined, message));
  }
  return variants;
}
