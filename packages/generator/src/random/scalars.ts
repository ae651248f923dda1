import type { Json } from "@toolshape/core";
import fc from "fast-check";
import type { Variant } from "../places/place.js";
import { awkwardValues } from "../proposals/awkward.js";
import { constraintProposals } from "../proposals/constraints.js";
import { first, take } from "../sequence.js";
import { keepsRules, membersOf, rulesOf } from "../shapes/shape.js";
import { isHarmless } from "../values/harm.js";
import { rangeOf, stepOf, tidy } from "../values/numbers.js";
import { fitsShape, valuesOf } from "../values/samples.js";
import { exposureAt } from "../values/strings.js";

const LETTERS = fc.constantFrom(..."aeouxAZ0179 _-,'é한😀");
const SMALL_STEPS = 12;
const WIDEST_RANGE = 1e9;
const LONGEST_EDGE = 2000;

/** One of the choices that has anything to offer, by weight. */
export function weighted<T>(
  ...choices: [weight: number, choice: fc.Arbitrary<T> | readonly T[]][]
): fc.Arbitrary<T> {
  return fc.oneof(
    ...choices.flatMap(([weight, choice]) => {
      if (choice instanceof fc.Arbitrary) return { weight, arbitrary: choice };
      return choice.length > 0 ? { weight, arbitrary: fc.noBias(fc.constantFrom(...choice)) } : [];
    }),
  );
}

/** Numbers on the variant's step: a few from the end nearest 0, any in a declared range, and any order of magnitude. */
function numbers({ shape }: Variant): fc.Arbitrary<Json> {
  const step = stepOf(shape) ?? 1;
  const [low, high] = rangeOf(shape).map((bound) => bound / step) as [number, number];
  const within = (count: number): fc.Arbitrary<number> => {
    const from = Math.max(Math.ceil(low), Math.min(0, Math.floor(high) - count));
    const max = Math.max(0, Math.min(count, Math.floor(high) - from));
    return fc.noBias(fc.integer({ min: 0, max })).map((steps) => tidy((from + steps) * step));
  };
  const width = Math.min(high - low, WIDEST_RANGE);
  const magnitudes = Array.from({ length: Math.max(1, Math.ceil(Math.log10(width))) }, (_, power) =>
    within(10 ** (power + 1)),
  );
  const span = Math.min(high - low, 100);
  const start = Math.max(low, Math.min(0, high - span));
  const fractions = fc.noBias(fc.nat(100)).map((percent) => tidy(start + (span * percent) / 100));
  return weighted<Json>(
    [6, within(SMALL_STEPS)],
    [3, within(high - low <= 1000 ? 1000 : 100)],
    [2, width < WIDEST_RANGE ? within(Math.ceil(width)) : []],
    [1, fc.oneof(...magnitudes.map((magnitude) => fc.noBias(magnitude)))],
    [1, stepOf(shape) ? [] : fractions],
  );
}

/** Valid strings, numbers, booleans and listed values, with edges and awkward values often. */
export function scalars(variant: Variant): fc.Arbitrary<Json> {
  const { shape, place, type, value } = variant;
  const fits = (one: Json): boolean => fitsShape(shape, place, one);
  const edges = [...constraintProposals(variant)]
    .filter(({ category }) => category !== "invalid")
    .flatMap(({ values }) => [first(values, fits)].filter((edge) => edge !== undefined))
    .filter((edge) => typeof edge !== "string" || edge.length <= LONGEST_EDGE);
  if (membersOf(shape) || type === "boolean" || type === "null")
    return weighted([1, edges.length > 0 ? edges : [value]]);

  const awkward = awkwardValues(variant)
    .map(([, one]) => one)
    .filter(fits);
  const plain = [value, ...take(valuesOf(shape, type, place), rulesOf(shape, "pattern").length > 0 ? 30 : 3)];
  const exposure = exposureAt(shape, place.name);
  const drawn = (
    type === "string" ? fc.string({ unit: LETTERS, maxLength: 24, size: "max" }) : numbers(variant)
  ).map((one: Json) => (keepsRules(shape, one) && isHarmless(one, exposure) ? one : value));
  if (type !== "string") return weighted([12, drawn], [5, edges], [2, awkward], [1, plain]);
  return weighted([8, awkward], [2, awkward.filter((one) => one === "")], [3, edges], [4, drawn], [3, plain]);
}
