import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { generateCases } from "../src/index.js";
import { randomCases } from "../src/random.js";
import { schemas } from "./schemas.js";
import { stockValidator } from "./stock-ajv.js";

const holds = (law) => fc.assert(fc.property(schemas, law), { seed: 7, numRuns: 120 });
const namesOf = (cases) => cases.map(({ name }) => name);

describe("for any schema", () => {
  it("every label is true", { tags: "slow" }, () => {
    holds((schema) => {
      const allows = stockValidator(schema);
      const cases = [...generateCases(schema), ...randomCases(schema, { count: 20, seed: 1 })];
      const wrong = cases.filter(
        ({ value, schemaValid, category, tag }) =>
          allows(JSON.parse(JSON.stringify(value))) !== schemaValid ||
          (tag ? category !== "invalid" : schemaValid === (category === "invalid")),
      );
      expect(wrong).toEqual([]);
    });
  });

  it("names are unique, and stay when a sibling is added or the order changes", { tags: "slow" }, () => {
    holds((schema) => {
      const names = namesOf(generateCases(schema));
      expect(new Set(names).size).toBe(names.length);
      const entries = Object.entries(schema.properties ?? {});
      // The first property turns a map into a record, whose unknown keys are no longer its subject.
      if (entries.length === 0) return;
      const properties = Object.fromEntries([["sibling", { type: "string" }], ...entries.toReversed()]);
      const after = new Set(namesOf(generateCases({ ...schema, properties })));
      expect(names.filter((name) => !after.has(name))).toEqual([]);
    });
  });

  it("the schema is untouched, and the output is the same plain JSON twice", { tags: "slow" }, () => {
    holds((schema) => {
      const before = structuredClone(schema);
      const cases = generateCases(schema, { builtinPacks: false });
      expect(schema).toEqual(before);
      expect(JSON.parse(JSON.stringify(generateCases(schema, { builtinPacks: false })))).toStrictEqual(cases);
    });
  });

  it("no two cases share an object, nor one with the schema", () => {
    holds((schema) => {
      const seen = new Set();
      const isFresh = (value) =>
        typeof value !== "object" ||
        value === null ||
        (seen.size < seen.add(value).size && Object.values(value).every(isFresh));
      expect([schema, ...generateCases(schema)].every(isFresh)).toBe(true);
    });
  });

  it("simple cases come before complex ones", () => {
    holds((schema) => {
      const ranks = generateCases(schema).map(({ category, tag }) =>
        tag ? 3 : ["valid", "boundary", "invalid"].indexOf(category),
      );
      expect(ranks).toEqual(ranks.toSorted());
    });
  });
});
