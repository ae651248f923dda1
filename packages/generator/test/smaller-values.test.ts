import fc from "fast-check";
import { expect, it } from "vitest";
import { smallerValues } from "../src/index.js";

function shrink(start, fails) {
  let [value, steps] = [start, 0];
  for (let shrunk = true; shrunk; steps += Number(shrunk)) {
    shrunk = false;
    for (const smaller of smallerValues(value)) {
      if (!fails(smaller)) continue;
      [value, shrunk] = [smaller, true];
      break;
    }
  }
  return { value, steps };
}

const kindOf = (value) => (Array.isArray(value) ? "array" : value === null ? "null" : typeof value);

function isSmaller(a, b) {
  if (kindOf(a) !== kindOf(b)) return false;
  if (typeof a !== "object") return typeof a === "string" ? a.length < b.length : Math.abs(a) < Math.abs(b);
  const keys = Object.keys(a);
  if (keys.length !== Object.keys(b).length) return keys.length < Object.keys(b).length;
  const changed = keys.filter((key) => a[key] !== b[key]);
  return changed.length === 1 && isSmaller(a[changed[0]], b[changed[0]]);
}

it("gives only strictly smaller values of the same type", () => {
  const law = (value) => [...smallerValues(value)].every((smaller) => isSmaller(smaller, value));
  fc.assert(fc.property(fc.jsonValue({ maxDepth: 2 }), law), { seed: 7, numRuns: 300 });
});

it("leads a greedy shrinker to the least failing input", () => {
  const start = { keep: "a long text with a needle in it", list: [1, 2, 77, 4], flag: true, spare: { a: 1 } };
  const fails = ({ keep, list }) => keep?.includes("needle") && list?.some((item) => item > 50);
  expect(shrink(start, fails).value).toEqual({ keep: "needle", list: [51] });
});

it.each([Number.MAX_SAFE_INTEGER, -1e308, 1e9 + 0.5])("finds a threshold below %d in few steps", (start) => {
  const { value, steps } = shrink(start, (number) => Math.abs(number) >= 12_345);
  expect(Math.abs(value)).toBe(12_345);
  expect(steps).toBeLessThan(40);
});

it("keeps emoji whole and __proto__ a key", () => {
  expect([...smallerValues("😀😀😀")].every((text) => text.isWellFormed())).toBe(true);
  expect([...smallerValues(JSON.parse('{"__proto__":1}'))].map((value) => JSON.stringify(value))).toEqual([
    "{}",
    '{"__proto__":0}',
  ]);
});
