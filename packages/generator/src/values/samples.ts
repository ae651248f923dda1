import { canonicalJson, isJsonObject, type Json, maskText } from "@toolshape/core";
import { CEILINGS } from "../ceilings.js";
import { hasType, type JsonType, type Node } from "../schema/node.js";
import { take } from "../sequence.js";
import { negationsOf } from "../shapes/negations.js";
import { keepsRules, membersOf, nodesOf, type Shape, shapesOf } from "../shapes/shape.js";
import { typesMeantBy } from "../shapes/types.js";
import { arraysOf } from "./arrays.js";
import { isHarmless, isSendableMember } from "./harm.js";
import { numbersOf } from "./numbers.js";
import { objectsOf } from "./objects.js";
import type { Spot } from "./spot.js";
import { exposureAt, stringsOf } from "./strings.js";

const MOST_SHAPES = 64;
const MOST_MISSES = 12;
const MOST_TURNS = 4;
const MOST_REPEATS = 200;

const BUILDERS: Record<JsonType, (shape: Shape, spot: Spot) => Iterable<Json>> = {
  string: (shape, { name }) => stringsOf(shape, name),
  integer: (shape, { name }) => numbersOf(shape, name),
  number: (shape, { name }) => numbersOf(shape, name),
  boolean: () => [false, true],
  null: () => [null],
  array: (shape, spot) => arraysOf(shape, spot),
  object: (shape, spot) => objectsOf(shape, spot),
};

/** Whether `value` satisfies all of the shape. */
export function fitsShape(shape: Shape, { search: { validator } }: Spot, value: Json): boolean {
  if (!keepsRules(shape, value) || shape.avoided.some((node) => validator.fits(node, value))) return false;
  // A shape spells out its combinators, so only what lies inside the value is left to check.
  return (
    typeof value !== "object" || value === null || nodesOf(shape).every((node) => validator.fits(node, value))
  );
}

function isTelling(value: Json): boolean {
  if (typeof value === "string") return value.trim() !== "";
  return typeof value !== "object" || (value !== null && Object.keys(value).length > 0);
}

/** The schema's own `examples` and `default`, less those that are empty or might do harm. */
function statedValues(shape: Shape, spot: Spot): Json[] {
  const stated: Json[] = [];
  for (const { node } of shape.parts)
    stated.push(...[...(node.examples ?? []), node.default ?? null].filter(isTelling));
  // The plainest input has only what is required, whatever the root's examples hold.
  if (stated.length === 0 || (spot.path.length === 0 && stated.some(isJsonObject))) return [];
  const exposure = { ...exposureAt(shape, spot.name), demanded: "" };
  // An absolute path in a schema is a real one on someone's machine.
  const isPrivate = (json: string): boolean => /"(?:\/|\\\\)/.test(json) || maskText(json) !== json;
  return stated.filter((value) => isHarmless(value, exposure) && !isPrivate(JSON.stringify(value)));
}

function listedValues(members: readonly Json[], shape: Shape, spot: Spot): Json[] {
  const exposure = { ...exposureAt(shape, spot.name), host: false };
  const isPlain = (member: Json): boolean => member !== "" && isHarmless(member, exposure);
  const sendable = members.filter((member) => isSendableMember(member, spot.name));
  const plain = sendable.find(isPlain);
  return plain === undefined ? sendable : [plain, ...sendable];
}

/** Builders heed every other keyword by construction, which spares compiling each subschema. */
function needsChecking(shape: Shape): boolean {
  return nodesOf(shape).some(
    (node) => node.contains ?? node.propertyNames ?? node.unevaluatedItems ?? node.unevaluatedProperties,
  );
}

/** Values of one type that satisfy the shape: suggested ones, then the schema's own, then made-up ones. */
export function* valuesOf(shape: Shape, type: JsonType, spot: Spot): Generator<Json> {
  const { search } = spot;
  if (--search.effort < 0) return;
  const members = membersOf(shape);
  const fits = (value: Json): boolean => hasType(value, type) && fitsShape(shape, spot, value);
  yield* search.suggestions(spot.path).filter(fits);
  yield* statedValues(shape, spot).filter(fits);
  if (members) {
    for (const member of listedValues(members, shape, spot)) if (fits(member)) yield member;
    return;
  }
  let clash: Node | undefined;
  let misses = 0;
  for (const value of BUILDERS[type](shape, spot)) {
    const hit = shape.avoided.find((node) => search.validator.fits(node, value));
    if (!hit && (needsChecking(shape) ? fits(value) : hasType(value, type) && keepsRules(shape, value))) {
      misses = 0;
      yield value;
    } else {
      clash ??= hit;
      if (++misses > MOST_MISSES || --search.effort < 0) break;
    }
  }
  if (!clash) return;
  // The plain values satisfy a schema that they must not, so aim at breaking it.
  const rest = { ...shape, avoided: shape.avoided.filter((node) => node !== clash) };
  for (const negation of negationsOf(clash)) {
    for (const narrower of take(shapesOf([negation], rest), MOST_SHAPES)) {
      if (!narrower.types.includes(type)) continue;
      for (const value of take(valuesOf(narrower, type, spot), MOST_MISSES)) if (fits(value)) yield value;
    }
  }
}

/** The shape's types, those that it is about first. */
function typesToTry(shape: Shape, spot: Spot): JsonType[] {
  return [...new Set([...typesMeantBy(shape, spot.path.length === 0 ? "object" : "string"), ...shape.types])];
}

function recursTooOften({ parts }: Shape, { around }: Spot): boolean {
  return parts.some(
    ({ node }) => node.shared && around.filter((outer) => outer === node).length >= MOST_TURNS,
  );
}

/** Distinct values that satisfy all of `nodes`, on top of `base`, the plainest first. */
export function* samplesOf(nodes: readonly Node[], spot: Spot, base?: Shape): Generator<Json> {
  if (spot.path.length > CEILINGS.depth) return;
  const seen = new Set<string>();
  const isNew = (value: Json): boolean => seen.size < seen.add(canonicalJson(value)).size;
  const { validator } = spot.search;
  if (!base) {
    const fits = (value: Json): boolean => nodes.every((node) => validator.fits(node, value));
    for (const value of spot.search.suggestions(spot.path)) if (fits(value) && isNew(value)) yield value;
  }
  for (const shape of take(shapesOf(nodes, base), MOST_SHAPES)) {
    if (recursTooOften(shape, spot)) continue;
    for (const type of typesToTry(shape, spot)) {
      let repeats = 0;
      for (const value of valuesOf(shape, type, spot)) {
        repeats = isNew(value) ? 0 : repeats + 1;
        if (repeats === 0) yield value;
        if (repeats > MOST_REPEATS) break;
      }
    }
  }
}
