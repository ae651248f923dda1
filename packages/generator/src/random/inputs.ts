import { canonicalJson, type Json, type JsonObject, wordsOf } from "@toolshape/core";
import fc from "fast-check";
import { childOf, partAt, without } from "../json.js";
import type { Place, Variant } from "../places/place.js";
import { tupleLength } from "../shapes/children.js";
import { boundOf, membersOf, rulesOf } from "../shapes/shape.js";
import type { Subject } from "../subject.js";
import { fitsShape } from "../values/samples.js";
import { scalars, weighted } from "./scalars.js";

/** How one input is drawn, in percent. Inputs differ in it, so that both sparse and full ones are common. */
interface Mood {
  presence: number;
  keeping: number;
}

const MOODS: [weight: number, mood: Mood][] = [
  [7, { presence: 90, keeping: 100 }],
  [4, { presence: 50, keeping: 100 }],
  [1, { presence: 20, keeping: 100 }],
  [5, { presence: 90, keeping: 70 }],
  [2, { presence: 60, keeping: 70 }],
  [1, { presence: 80, keeping: 0 }],
];
const MOST_DRAWN_ITEMS = 5;
const DEEPEST_LONG_ARRAY = 2;
const LOOKUP_WORDS = /^(?:ids?|number|num|no|key|index|code)$/;

/** The examples' and the suggested values for a variant, where they are of a kind that tools look up. */
function knownValues({ place, shape, type, examples }: Variant): Json[] {
  const isLookedUp = type === "string" || LOOKUP_WORDS.test(wordsOf(place.name).at(-1) ?? "");
  const given = isLookedUp ? examples.map((example) => partAt(example, place.path) as Json) : [];
  const known = given.length > 0 ? given : place.search.suggestions(place.path);
  return membersOf(shape) || type === "boolean"
    ? []
    : known.filter((value) => fitsShape(shape, place, value));
}

/** As much of `drawn` as keeps the variant's object valid, taken key by key. */
function mended({ shape, place, value }: Variant, drawn: JsonObject): Json {
  if (fitsShape(shape, place, drawn)) return drawn;
  let object = value as JsonObject;
  for (const key of Object.keys({ ...object, ...drawn })) {
    const child = childOf(drawn, key);
    const changed = child === undefined ? without(object, key) : { ...object, [key]: child };
    if (fitsShape(shape, place, changed)) object = changed;
  }
  return object;
}

function inputsIn(
  subject: Subject,
  mood: Mood,
  scalarsOf: (variant: Variant) => fc.Arbitrary<Json>,
): (place: Place) => fc.Arbitrary<Json> {
  function objects(variant: Variant): fc.Arbitrary<Json> {
    const value = variant.value as JsonObject;
    const fields = variant.children.map((child) => {
      const isSpare = child.optional || childOf(value, child.path.at(-1) as string) === undefined;
      // An optional property that the first example has may be what makes the call work.
      const isKept = childOf(value, child.path.at(-1) as string) !== undefined && child.examples.length > 0;
      const presence = isSpare ? Math.max(mood.presence, isKept ? mood.keeping * 0.9 : 0) : 100;
      return weighted<Json | undefined>([presence, values(child)], [100 - presence, [undefined]]);
    });
    return fc.tuple(...fields).map((drawn) => {
      const entries = new Map<string, Json | undefined>(Object.entries(value));
      for (const [index, child] of variant.children.entries())
        entries.set(child.path.at(-1) as string, drawn[index]);
      return mended(
        variant,
        Object.fromEntries([...entries].filter(([, child]) => child !== undefined)) as JsonObject,
      );
    });
  }

  function arrays({ shape, place, value, children }: Variant): fc.Arbitrary<Json> {
    const tuple = tupleLength(shape);
    const rest = children.find(({ path }) => path.at(-1) === tuple);
    // Lengths multiply where arrays nest, so deep arrays stay short and long ones vary only their first items.
    const nesting = place.path.filter((key) => typeof key === "number").length;
    const drawnItems = nesting < DEEPEST_LONG_ARRAY ? MOST_DRAWN_ITEMS : 1;
    const needed = Math.max(0, (boundOf(shape, "minItems") ?? 0) - tuple);
    const minLength = Math.min(needed, drawnItems);
    const maxLength = Math.min((boundOf(shape, "maxItems") ?? Infinity) - tuple, drawnItems);
    const others =
      rest && maxLength >= minLength
        ? fc.array(values(rest), { minLength, maxLength, size: "max" })
        : fc.constant([]);
    const unique = rulesOf(shape, "uniqueItems").includes(true);
    return fc.tuple(fc.tuple(...children.slice(0, tuple).map(values)), others).map(([leading, following]) => {
      const drawn = [...leading, ...following];
      const all = [...drawn, ...(value as Json[]).slice(drawn.length, needed && tuple + needed)];
      const items = unique ? [...new Map(all.map((item) => [canonicalJson(item), item])).values()] : all;
      return fitsShape(shape, place, items) ? items : value;
    });
  }

  function ofVariant(variant: Variant): fc.Arbitrary<Json> {
    const isContainer = !membersOf(variant.shape) && (variant.type === "object" || variant.type === "array");
    if (isContainer) return variant.type === "object" ? objects(variant) : arrays(variant);
    const known = knownValues(variant);
    return known.length === 0
      ? scalarsOf(variant)
      : weighted([mood.keeping, known], [100 - mood.keeping, scalarsOf(variant)]);
  }

  const made = new Map<Place, fc.Arbitrary<Json>>();
  function values(place: Place): fc.Arbitrary<Json> {
    const weightOf = (variant: Variant): number =>
      (variant.type === "null" ? 1 : 6) * (knownValues(variant).length > 0 && mood.keeping > 0 ? 8 : 1);
    const arbitrary =
      made.get(place) ??
      weighted(
        ...subject
          .afresh(place)
          .variants.map((variant): [number, fc.Arbitrary<Json>] => [weightOf(variant), ofVariant(variant)]),
        [1, place.variants.length === 0 ? [partAt(place.input, place.path) as Json] : []],
      );
    made.set(place, arbitrary);
    return arbitrary;
  }
  return values;
}

/** Valid inputs, but for constraints across fields that no single object can see. */
export function inputs(subject: Subject, root: Place): fc.Arbitrary<Json> {
  const made = new Map<Variant, fc.Arbitrary<Json>>();
  const scalarsOf = (variant: Variant): fc.Arbitrary<Json> => {
    made.set(variant, made.get(variant) ?? scalars(variant));
    return made.get(variant) as fc.Arbitrary<Json>;
  };
  return weighted(
    ...MOODS.map(([weight, mood]): [number, fc.Arbitrary<Json>] => [
      weight,
      inputsIn(subject, mood, scalarsOf)(root),
    ]),
  );
}
