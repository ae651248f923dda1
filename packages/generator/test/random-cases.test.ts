import { expect, it } from "vitest";
import { compileSchema } from "../src/index.js";
import { randomCases } from "../src/random.js";

const schema = {
  type: "object",
  properties: {
    id: { type: "string" },
    format: { enum: ["csv", "json", "xml", "yaml", "text"] },
    compress: { type: "boolean" },
    level: { type: "integer", minimum: 0, maximum: 9 },
    title: { type: "string" },
    tags: { type: "array", items: { type: "string" }, maxItems: 4 },
  },
  required: ["id", "format"],
  additionalProperties: false,
};
const share = (cases, holds) => cases.filter(holds).length / cases.length;

it("repeats with its seed", () => {
  const cases = randomCases(schema, { count: 50, seed: 3 });
  expect(cases.map(({ name, random, tag }) => [name, random, tag])).toEqual(
    cases.map((_, at) => [`random-${at + 1}`, true, undefined]),
  );
  expect(randomCases(schema, { count: 50, seed: 3 })).toEqual(cases);
  expect(randomCases(schema, { count: 50, seed: 4 })).not.toEqual(cases);
  expect(randomCases(schema, { count: 0, seed: 3 })).toEqual([]);
});

it("is mostly valid, and otherwise wrong at one place, which its path names", () => {
  const cases = randomCases(schema, { count: 500, seed: 1 });
  const check = compileSchema(schema);
  expect(share(cases, ({ schemaValid }) => schemaValid)).toBeGreaterThan(0.7);
  const invalid = cases.filter(({ category }) => category === "invalid");
  expect(invalid.length).toBeGreaterThan(40);
  for (const { value, path } of invalid) {
    const places = check(value).map(
      (violation) => violation.path + (violation.property ? `/${violation.property}` : ""),
    );
    expect([...new Set(places)]).toEqual([path]);
  }
});

it.each([1, 2, 3, 4, 5])("hits rare combinations behind a lookup with seed %i", (seed) => {
  const inputs = randomCases(schema, { count: 2000, seed, examples: [{ id: "T-1", format: "csv" }] })
    .map(({ value }) => value)
    .filter(({ id }) => id === "T-1");
  expect(inputs.length).toBeGreaterThan(1400);
  expect(inputs.some((input) => input.format === "xml" && input.compress === true && input.level === 7)).toBe(
    true,
  );
  expect(
    inputs.some(
      (input) =>
        input.format === "yaml" && input.compress === false && input.title === "" && input.tags?.length > 2,
    ),
  ).toBe(true);
});

it("keeps a suggested value in most cases, not all", () => {
  const cases = randomCases(schema, {
    count: 500,
    seed: 1,
    suggest: (path) => (path === "/id" ? ["T-2"] : []),
  });
  const kept = share(cases, ({ value }) => value.id === "T-2");
  expect(kept).toBeGreaterThan(0.7);
  expect(kept).toBeLessThan(0.95);
});

it("refuses a count that is not whole", () => {
  expect(() => randomCases(schema, { count: 1.5, seed: 1 })).toThrow(
    expect.objectContaining({ code: "usage" }),
  );
});

it("draws from all parts of a wide declared range", () => {
  const schema = {
    type: "object",
    properties: { n: { type: "integer", minimum: 0, maximum: 100_000 } },
    required: ["n"],
  };
  const valid = randomCases(schema, { count: 2000, seed: 1 }).filter(({ schemaValid }) => schemaValid);
  expect(new Set(valid.map(({ value }) => Math.floor(value.n / 10_000))).size).toBe(11);
});
