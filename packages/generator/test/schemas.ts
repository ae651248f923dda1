import fc from "fast-check";

/** An object schema whose properties are all required. */
export const object = (properties, rest = {}) => ({
  type: "object",
  properties,
  required: Object.keys(properties),
  ...rest,
});

export const search = {
  type: "object",
  properties: {
    query: { type: "string", minLength: 1, maxLength: 200 },
    limit: { type: "integer", minimum: 1, maximum: 50 },
  },
  required: ["query"],
  additionalProperties: false,
};

export const byName = (cases) => Object.fromEntries(cases.map((one) => [one.name, one]));

export function stringsIn(value) {
  if (typeof value === "string") return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(stringsIn) : [];
}

const some = (record) => fc.record(record, { requiredKeys: ["type"], noNullPrototype: true });
const key = fc.constantFrom("a", "b", "a.b", "a-b", "0", "root", "pattern", "이름", "a/b", "");

const leaf = fc.oneof(
  some({
    type: fc.constant("string"),
    minLength: fc.nat(4),
    maxLength: fc.integer({ min: 4, max: 40 }),
    pattern: fc.constantFrom("^[a-z]+$", "\\d", "^(ab|c)*$"),
  }),
  some({ type: fc.constant("string"), format: fc.constantFrom("date", "email", "uri", "uuid") }),
  some({
    type: fc.constantFrom("integer", "number", ["integer", "null"], ["number", "string"]),
    minimum: fc.integer({ min: -5, max: 5 }),
    exclusiveMaximum: fc.integer({ min: 10, max: 30 }),
    multipleOf: fc.constantFrom(2, 3, 0.5),
  }),
  fc.constantFrom({ type: "boolean" }, { enum: ["x", "1", 1, null] }, { const: "x" }, {}, true),
);

const { container } = fc.letrec((tie) => {
  const branches = fc.array(tie("schema"), { minLength: 1, maxLength: 3 });
  return {
    container: some({
      type: fc.constant("object"),
      properties: fc.dictionary(key, tie("schema"), { maxKeys: 3, noNullPrototype: true }),
      required: fc.uniqueArray(key, { maxLength: 2 }),
      additionalProperties: fc.oneof(fc.boolean(), leaf),
    }),
    schema: fc.oneof(
      { maxDepth: 2, depthIdentifier: "schema" },
      leaf,
      leaf,
      tie("container"),
      some({
        type: fc.constant("array"),
        items: tie("schema"),
        minItems: fc.nat(2),
        maxItems: fc.integer({ min: 2, max: 4 }),
        uniqueItems: fc.boolean(),
      }),
      fc.oneof(
        ...["anyOf", "oneOf", "allOf"].map((keyword) => branches.map((list) => ({ [keyword]: list }))),
        leaf.map((not) => ({ not })),
        fc
          .tuple(leaf, leaf, leaf)
          .map((parts) => Object.fromEntries(["if", "then", "else"].map((word, at) => [word, parts[at]]))),
      ),
    ),
  };
});

/** Object schemas of all kinds, each part an object of its own as in parsed JSON. */
export const schemas = container.map((schema) => JSON.parse(JSON.stringify(schema)));
