import { expect, it } from "vitest";
import { generateCases } from "../src/index.js";
import { byName, object } from "./schemas.js";

const schema = {
  type: "object",
  properties: {
    ticket: { type: "string", pattern: "^T-\\d+$", maxLength: 12 },
    limit: { type: "integer", maximum: 50 },
    tags: { type: "array", items: { type: "string" }, maxItems: 3 },
    owner: { anyOf: [object({ team: { type: "string" } }), { type: "null" }] },
  },
  required: ["ticket"],
};
const examples = [{ ticket: 7 }, { ticket: "T-7", owner: null }, { ticket: "T-8", tags: ["bug"] }];
const suggest = (path) => ({ "/ticket": [5, "nope", "T-99"], "/tags/0": ["known"] })[path] ?? [];

it("starts with the first valid example, and numbers examples by their position", () => {
  const cases = generateCases(schema, { examples });
  expect(cases.slice(0, 3).map(({ name, value }) => [name, value])).toEqual([
    ["valid-object", examples[1]],
    ["valid-example-2", examples[1]],
    ["valid-example-3", examples[2]],
  ]);
});

it("varies the first example that holds the property, or else the first", () => {
  const cases = byName(generateCases(schema, { examples }));
  expect(cases["above-maximum-limit"].value).toEqual({ ...examples[1], limit: 51 });
  expect(cases["boundary-tags-max-items"].value).toEqual({ ticket: "T-8", tags: ["bug", "bug", "bug"] });
  expect(cases["injection-tags.0-sql"].value.ticket).toBe("T-8");
  expect(cases["boundary-tags.0-empty+all"].value).toMatchObject({ ticket: "T-8", limit: 5, tags: [""] });
  expect(cases["wrong-type-owner.team"].value.ticket).toBe("T-7");
});

it("uses the first suggestion that fits, unless an example has a value", () => {
  expect(byName(generateCases(schema, { suggest }))["valid-with-tags"].value).toEqual({
    ticket: "T-99",
    tags: ["known"],
  });
  expect(generateCases(schema, { suggest, examples })[0].value.ticket).toBe("T-7");
});

it("names cases the same with and without known values", () => {
  const names = (options) =>
    generateCases(schema, options)
      .map(({ name }) => name)
      .filter((name) => !name.startsWith("valid-example-"));
  expect(names({ examples })).toEqual(names({}));
  expect(names({ suggest })).toEqual(names({}));
});

it("takes plain values from examples and defaults, then formats, then names", () => {
  const text = { type: "string" };
  const [{ value }] = generateCases(
    object({
      city: { ...text, examples: [5, "Seoul"], default: "Oslo" },
      size: { type: "integer", default: 20 },
      email: { ...text, format: "date" },
      homeUrl: text,
      count: { type: "integer", maximum: 1e9 },
    }),
  );
  expect(value).toEqual({
    city: "Seoul",
    size: 20,
    email: "2024-01-15",
    homeUrl: "https://example.invalid/page",
    count: 1,
  });
});

it.each([[{ type: ["string", "boolean"] }], [{ anyOf: [{ type: "string" }, { type: "boolean" }] }]])(
  "takes the boolean of %j as its plain value, since the text must usually spell one",
  (flag) => {
    expect(generateCases({ type: "object", properties: { flag }, required: ["flag"] })[0].value).toEqual({
      flag: false,
    });
  },
);

it("still sends a well-formed id that names nothing, where an example gives a real one", () => {
  const schema = {
    type: "object",
    properties: { id: { type: "string", pattern: "^T-[0-9]+$" } },
    required: ["id"],
  };
  const madeUp = generateCases(schema, { examples: [{ id: "T-77" }] }).find(
    ({ name }) => name === "boundary-id-made-up",
  );
  expect(madeUp.value.id).toMatch(/^T-(?!77$)\d+$/);
});
