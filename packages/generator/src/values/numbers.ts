import { boundOf, keepsRules, rulesOf, type Shape } from "../shapes/shape.js";
import { isMultiple } from "../validation/multiple.js";
import { numberForName } from "./believable.js";
import { exposureOf, isHarmless } from "./harm.js";

/** Drops the noise of binary arithmetic: 0.1 + 0.2 gives 0.3. */
export const tidy = (value: number): number =>
  Number.isInteger(value) ? value + 0 : Number(value.toPrecision(15));

/** The least step that is a multiple of every `multipleOf`, and whole where the shape wants integers. */
export function stepOf(shape: Shape): number | undefined {
  const steps = [...rulesOf(shape, "multipleOf"), ...(shape.types.includes("number") ? [] : [1])];
  if (steps.length <= 1) return steps[0];
  const largest = Math.max(...steps);
  for (let times = 1; times <= 10_000; times++) {
    if (steps.every((step) => isMultiple(tidy(largest * times), step))) return tidy(largest * times);
  }
  return tidy(steps.reduce((product, step) => product * step));
}

/** Numbers on the shape's step from `start` on, in `direction`, the nearest first. */
export function numbersFrom(shape: Shape, start: number, direction: 1 | -1): number[] {
  const step = stepOf(shape);
  const next = start + direction * Math.abs(start) * Number.EPSILON;
  if (step === undefined)
    return [start, ...[1e-3, 1e-6, 1e-12].map((gap) => tidy(start + direction * gap)), next];
  const nearest = direction > 0 ? Math.floor(start / step) : Math.ceil(start / step);
  return [start, ...[0, 1, 2, 3].map((count) => tidy((nearest + direction * count) * step)), next].filter(
    (value) => Number.isFinite(value) && (value - start) * direction >= 0,
  );
}

export function rangeOf(shape: Shape): [low: number, high: number] {
  return [
    Math.max(boundOf(shape, "minimum") ?? -Infinity, boundOf(shape, "exclusiveMinimum") ?? -Infinity),
    Math.min(boundOf(shape, "maximum") ?? Infinity, boundOf(shape, "exclusiveMaximum") ?? Infinity),
  ];
}

/** Harmless numbers that keep the shape's rules, small and whole ones first. */
export function* numbersOf(shape: Shape, name: string): Generator<number> {
  const exposure = exposureOf(name);
  const suits = (value: number): boolean =>
    Number.isFinite(value) && keepsRules(shape, value) && isHarmless(value, exposure);
  const [low, high] = rangeOf(shape);
  const step = stepOf(shape) ?? 1;
  const start = Math.min(Math.max(numberForName(name), low), high);
  const around = [
    start,
    ...numbersFrom(shape, Math.floor(start) + 1, 1).slice(0, 1),
    tidy(low / 2 + high / 2),
  ];
  yield* [
    ...around,
    ...numbersFrom(shape, start, 1),
    ...numbersFrom(shape, start, -1),
    tidy(start + 0.5),
  ].filter(suits);
  const stride = stepOf(shape) === undefined && high - low < 1000 ? (high - low) / 1000 : step;
  for (let count = 1, misses = 0; misses < 20; count++) {
    const found = [1, -1]
      .map((sign) => tidy((Math.round(start / stride) + sign * count) * stride))
      .filter(suits);
    misses = found.length > 0 ? 0 : misses + 1;
    yield* found;
  }
}
