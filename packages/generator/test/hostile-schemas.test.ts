import fc from "fast-check";
import { expect, it } from "vitest";
import { generateCasesWithNotes } from "../src/index.js";
import { randomCases } from "../src/random.js";
import { matchesBySets } from "../src/regex/match-by-sets.js";
import { patternOf } from "../src/regex/pattern.js";
import { object } from "./schemas.js";

const text = { type: "string" };
const nested = (levels, wrap) => Array.from({ length: levels }).reduce(wrap, text);

/** Forty definitions, each of which uses the next twice. */
function doubling(use) {
  const next = (level) => ({ $ref: `#/$defs/${level + 1}` });
  const levels = Array.from({ length: 40 }, (_, level) => use(next(level), next(level)));
  return { $defs: { ...[...levels, text] }, ...object({ a: next(-1) }) };
}

const cyclic = { type: "object", properties: {} };
cyclic.properties.self = cyclic;

it.each([
  [
    "a huge upper bound",
    object({ a: { ...text, maxLength: 1e9 }, b: { type: "array", maxItems: 1e9 } }),
    "too large to send",
  ],
  ["a huge lower bound", { properties: { a: { ...text, minLength: 1e9 } } }, "/a was not tested"],
  ["a huge repeat", { properties: { a: { ...text, pattern: "^a{1000000000}$" } } }, "/a was not tested"],
  ["doubling allOf", doubling((...allOf) => ({ allOf })), "Too many schemas"],
  [
    "doubling properties",
    doubling((left, right) => ({ type: "object", properties: { left, right } })),
    "Shared schemas",
  ],
  ["deep objects", nested(3000, (a) => ({ type: "object", properties: { a } })), "64 levels"],
  ["deep arrays", nested(3000, (items) => ({ type: "array", items })), "64 levels"],
  [
    "a backtracking pattern",
    object({ a: { ...text, pattern: "^(\\w+\\s?)*$", minLength: 60, maxLength: 5000 } }),
    undefined,
  ],
  [
    "a backtracking backreference",
    object({ a: { ...text, pattern: "^(a+)+\\1$", maxLength: 200 } }),
    "could backtrack",
  ],
  [
    "a huge repeat of nothing",
    { properties: { a: { ...text, pattern: "^(a?){999999999}$" } } },
    "/a was not tested",
  ],
  ["a deep constant", object({ a: { const: nested(3000, (inner) => [inner]) } }), "256 levels"],
  ["a deep default", object({ a: { default: nested(3000, (inner) => [inner]) } }), undefined],
  ["half a character in a name", object({ "\ud800": text }), undefined],
  ["half a character in a dependency", { dependentSchemas: { "\ud800": text } }, "half of a character"],
  ["a cyclic object", cyclic, undefined],
])("survives %s, and notes what it cut", (_, schema, note) => {
  const { cases, notes } = generateCasesWithNotes(schema);
  expect(cases[0].category).toBe("valid");
  expect(randomCases(schema, { count: 5, seed: 1 })).toHaveLength(5);
  expect(cases.every(({ value }) => JSON.stringify(value).length < 4 * 2 ** 20)).toBe(true);
  expect(notes.map(({ message }) => message)).toEqual(
    note ? expect.arrayContaining([expect.stringContaining(note)]) : [],
  );
});

it("takes each branch of many unions once, not in every combination", () => {
  const unions = Array.from({ length: 16 }, (_, at) => ({
    oneOf: [object({ [`a${at}`]: text }), object({ [`b${at}`]: text })],
  }));
  const { cases } = generateCasesWithNotes({ type: "object", allOf: unions }, { builtinPacks: false });
  expect(
    new Set(cases.filter(({ name }) => name.startsWith("wrong-type")).map(({ path }) => path)).size,
  ).toBe(33);
  expect(cases.length).toBeLessThan(1500);
});

it("matches without backtracking just as the built-in engine does", () => {
  const { source } = fc.letrec((tie) => ({
    source: fc.array(tie("term"), { maxLength: 3 }).map((terms) => terms.join("")),
    term: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom("a", "b*", "[^a]+?", ".", "\\w{1,2}", "😀", "^", "$", "\\b"),
      fc
        .tuple(tie("source"), tie("source"), fc.constantFrom("", "*", "+", "?", "{2}"))
        .map(([a, b, times]) => `(${a}|${b})${times}`),
      fc
        .tuple(fc.constantFrom("=", "!", "<=", "<!"), tie("source"))
        .map(([kind, inner]) => `(?${kind}${inner})`),
    ),
  }));
  const texts = fc.string({ unit: fc.constantFrom("a", "b", " ", "\n"), maxLength: 5 });
  const agrees = (pattern, sample) =>
    matchesBySets(patternOf(pattern).tree, "u", sample) === new RegExp(pattern, "u").test(sample);
  fc.assert(fc.property(source, texts, agrees), { seed: 7, numRuns: 3000 });
});

it.each(["allOf", "prefixItems"])("notes a %s of thousands of entries, and tests the rest", (keyword) => {
  const wide = { [keyword]: Array.from({ length: 5000 }, (_, minimum) => ({ minimum })) };
  const { cases, notes } = generateCasesWithNotes({
    type: "object",
    properties: { wide, size: { maximum: 3 } },
  });
  expect(notes).toMatchObject([{ path: "/wide", keyword }]);
  expect(cases.map(({ name }) => name)).toContain("above-maximum-size");
});
