/** What keeps a hostile or huge schema from using up time and memory. docs/generator.md lists these. */
export const CEILINGS = {
  /** Bytes of JSON in one made-up value. Three such values stay below the 4 MiB that HTTP servers take. */
  bytes: 1_200_000,
  /** Levels of an input. Some SDKs stop answering at 200. */
  depth: 64,
  /** Levels of a value that a schema or the user states, such as a `const` or an example. */
  statedDepth: 256,
  /** Branches of one `anyOf` or `oneOf`. */
  branches: 500,
  /** Entries of one `allOf` or tuple. Ajv's compiling time grows with their square. */
  entries: 1000,
  /** Schemas that `allOf`, `anyOf` and `$ref` may apply to one value. */
  combined: 10_000,
  /** Places whose schema was already tested at another place. */
  repeatedPlaces: 500,
  /** Optional properties that are set at once beside the one under test. */
  otherProperties: 64,
  /** JSON values in all the cases of one schema. */
  totalValues: 5_000_000,
} as const;
