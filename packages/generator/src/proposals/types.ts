import type { Json } from "@toolshape/core";
import type { Place, Variant } from "../places/place.js";
import { hasType, type JsonType } from "../schema/node.js";
import { allowsAnyType } from "../shapes/shape.js";
import { exposureOf, isHarmless } from "../values/harm.js";
import type { Proposal } from "./proposal.js";

const TEXT = "wrong type";
const OBJECT = { value: TEXT };
const ARRAY = [TEXT];

// None of these is one that an SDK would turn into the expected type.
const WRONG_VALUES: Record<JsonType, Json[]> = {
  string: [OBJECT, ARRAY],
  integer: [TEXT, OBJECT, ARRAY],
  number: [TEXT, OBJECT, ARRAY],
  boolean: [TEXT, OBJECT, ARRAY],
  null: [TEXT, OBJECT, ARRAY],
  array: [42, TEXT, OBJECT],
  object: [42, TEXT, ARRAY],
};
const ROOT_VALUES = Object.entries<Json>({
  null: null,
  array: ARRAY,
  string: TEXT,
  number: 42,
  boolean: true,
  object: OBJECT,
});

type Missent = [name: string, says: string, send: (value: Json) => Json];
const asText = (type: string): Missent => [
  `${type}-as-string`,
  `is ${type === "number" ? "a" : "an"} ${type} sent as a string`,
  (value) => JSON.stringify(value),
];
const FOR_NUMBERS: Missent[] = [
  asText("number"),
  ["boolean-for-number", "is true where a number is expected", () => true],
];

/** What models send by mistake, by the type that was expected. */
const MISSENT: Record<JsonType, Missent[]> = {
  string: [["number-for-string", "is a number where a string is expected", () => 42]],
  integer: FOR_NUMBERS,
  number: FOR_NUMBERS,
  boolean: [
    ["false-as-string", 'is the string "false"', () => "false"],
    ["true-as-string", 'is the string "true"', () => "true"],
  ],
  array: [asText("array")],
  object: [asText("object")],
  null: [],
};

/** Whether some branch takes values of this type, so that one would not be of the wrong type. */
const takesTypeOf = (variants: readonly Variant[], value: Json): boolean =>
  variants.some(({ shape, type }) => allowsAnyType(shape) || hasType(value, type));

function mistyped(name: string, says: string, values: Json[]): Proposal {
  return { name, category: "invalid", keyword: "type", says, values };
}

export function* rootTypeProposals(variants: readonly Variant[]): Generator<Proposal> {
  for (const [type, value] of ROOT_VALUES.filter(([, one]) => !takesTypeOf(variants, one))) {
    yield mistyped(`wrong-type-root-${type}`, `has the wrong type (${type})`, [value]);
  }
}

export function* typeProposals({ label, name, variants, optional }: Place): Generator<Proposal> {
  const types = [...new Set(variants.map(({ type }) => type))];
  const exposure = exposureOf(name);
  // As a host, 42 is the address 0.0.0.42.
  const isSafe = (value: Json): boolean =>
    !(exposure.host || exposure.process) || (value !== 42 && isHarmless(value, exposure));
  const isWrong = (value: Json): boolean => !takesTypeOf(variants, value) && isSafe(value);
  const isCoerced = (value: Json): boolean =>
    value === 42 && (types.includes("string") || types.includes("boolean"));

  const wrong = types
    .flatMap((type) => WRONG_VALUES[type])
    .filter((value) => isWrong(value) && !isCoerced(value));
  yield mistyped(`wrong-type-${label}`, `has wrong type (expected ${types.join(" or ")})`, wrong);
  for (const { type, value } of variants) {
    for (const [kind, says, send] of MISSENT[type])
      yield mistyped(`${kind}-${label}`, says, [send(value)].filter(isWrong));
  }
  const [kind, says] = optional ? ["optional", "is null rather than left out"] : ["required", "is null"];
  yield mistyped(`null-for-${kind}-${label}`, says, [null].filter(isWrong));
}
