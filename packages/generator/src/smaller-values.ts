import { isJsonObject, type Json } from "@toolshape/core";
import { without } from "./json.js";

/** Cuts ever shorter runs from the end, from the start, and then from the middle. */
function* shorter<T>(items: readonly T[]): Generator<T[]> {
  const { length } = items;
  if (length > 0) yield [];
  const runs: number[] = [];
  for (let run = length >> 1; run > 0; run >>= 1) runs.push(run);
  for (const run of runs) {
    yield items.slice(0, -run);
    yield items.slice(run);
  }
  for (const run of runs) {
    for (let start = run; start + run < length; start += run) yield items.toSpliced(start, run);
  }
}

function* nearerZero(value: number): Generator<number> {
  if (value === 0) return;
  yield 0;
  const whole = Math.trunc(value);
  if (whole !== value && whole !== 0) yield whole;
  if (whole !== value && Math.abs(value) > 0.5) yield Math.sign(value) * 0.5;
  // Halving alone would take a thousand steps to come down from 1e308.
  for (let size = 1; size * size < Math.abs(whole) / 2; size *= Math.max(size, 2))
    yield Math.sign(whole) * size;
  for (let step = Math.trunc(whole / 2); whole - step !== whole; step = Math.trunc(step / 2))
    yield whole - step;
}

/**
 * The one-step reductions of a value, boldest first, for a shrinker that takes the first that still fails
 * and starts again. Each is strictly smaller, keeps its type, and shares what did not change with `value`.
 */
export function* smallerValues(value: Json): Iterable<Json> {
  if (value === true) yield false;
  else if (typeof value === "number") yield* nearerZero(value);
  else if (typeof value === "string") for (const characters of shorter([...value])) yield characters.join("");
  else if (Array.isArray(value)) {
    yield* shorter(value);
    for (const [index, item] of value.entries()) {
      for (const smaller of smallerValues(item)) yield value.with(index, smaller);
    }
  } else if (isJsonObject(value)) {
    const entries = Object.entries(value);
    if (entries.length > 1) yield {};
    for (const [key] of entries) yield without(value, key);
    for (const [key, child] of entries) {
      for (const smaller of smallerValues(child)) yield { ...value, [key]: smaller };
    }
  }
}
