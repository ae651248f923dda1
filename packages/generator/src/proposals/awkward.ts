import type { Json, JsonObject } from "@toolshape/core";
import type { Variant } from "../places/place.js";
import type { JsonType } from "../schema/node.js";
import { allowsAnyType, boundOf, keepsRules, membersOf } from "../shapes/shape.js";
import { isHarmless } from "../values/harm.js";
import { exposureAt } from "../values/strings.js";
import { arraysOfLength } from "./array.js";
import { lazily, type Proposal } from "./proposal.js";

// No aspect may end in a hyphen and another aspect, or two properties' case names could meet.
export type Awkward = [aspect: string, value: Json, says: string];

const TEXTS: Awkward[] = [
  ["empty", "", "is empty"],
  ["blank", " \t ", "is only whitespace"],
  ["unicode", "Ünïcödé 한글 עברית e\u0301 İß", "has letters of several scripts"],
  ["emoji-first", "😀".repeat(300), "has an emoji across every odd position, where a cut would split it"],
  ["emoji", `a${"😀".repeat(300)}`, "has an emoji across every even position, where a cut would split it"],
  ["multiline", 'one "line"\nand it\'s another\\', "has quotes, a line break and a backslash"],
  ["constructor", "constructor", "names a property that every object inherits"],
  ["proto", "__proto__", "is __proto__"],
  ["dollar-pattern", "a$&b", "holds $&, which String.replace expands"],
  ["digits", "123", "looks like a number"],
  ["json-array", "[]", "looks like a JSON array"],
  ["json-null", "null", "looks like JSON's null"],
  ["broken-regex", "a(b[%", "is neither a regular expression nor percent-encoded text"],
  ["slow-regex", "^(.+)+toolshape$", "is a regular expression with nested quantifiers"],
];

const NUMBERS: Awkward[] = [
  ["zero", 0, "is 0"],
  ["negative", -1, "is negative"],
  ["fraction", 1.5, "is a fraction"],
  ["large", 2 ** 31, "is too large for 32 bits"],
  ["huge", Number.MAX_SAFE_INTEGER, "is the largest safe integer"],
];

const OF_ANY_TYPE: Awkward[] = [
  ["any-null", null, "is null"],
  ["any-number", 42, "is a number"],
  ["any-boolean", true, "is a boolean"],
  ["any-array", ["example"], "is an array"],
  ["any-object", { example: "example" }, "is an object"],
];

const BY_TYPE: Partial<Record<JsonType, Awkward[]>> = {
  string: TEXTS,
  integer: NUMBERS,
  number: NUMBERS,
  array: [["no-items", [], "is an empty array"]],
  object: [["no-properties", {}, "is an empty object"]],
};

/** The awkward values that the variant's own rules allow. */
export function awkwardValues({ shape, type, place }: Variant): Awkward[] {
  // An empty input is the `required-only` case.
  if (membersOf(shape) || (type === "object" && place.path.length === 0)) return [];
  const exposure = exposureAt(shape, place.name);
  const isSafe = (value: Json): boolean =>
    !(exposure.host || exposure.process) || isHarmless(value, exposure);
  const isBound = (value: Json): boolean =>
    value === boundOf(shape, "minimum") || value === boundOf(shape, "maximum");
  // A run of emoji is as awkward when it is cut to the longest text allowed.
  const fitted = ([aspect, value, says]: Awkward): Awkward =>
    aspect.startsWith("emoji")
      ? [aspect, [...`${value}`].slice(0, boundOf(shape, "maxLength")).join(""), says]
      : [aspect, value, says];
  return [...(BY_TYPE[type] ?? []), ...(allowsAnyType(shape) ? OF_ANY_TYPE : [])]
    .map(fitted)
    .filter(([, value]) => keepsRules(shape, value) && isSafe(value) && !isBound(value));
}

function* awkwardKeys({ place, value, children }: Variant): Generator<Proposal> {
  const entry = children.find(({ label }) => label.endsWith("@value"));
  const sample = entry?.variants[0]?.value;
  if (sample === undefined) return;
  for (const [aspect, key] of [
    ["constructor-key", "constructor"],
    ["proto-key", "__proto__"],
    ["empty-key", ""],
  ] as const) {
    const values = lazily(() => ({ ...(value as JsonObject), [key]: sample }));
    yield {
      name: `boundary-${place.label}-${aspect}`,
      category: "boundary",
      key,
      says: `has the key "${key}"`,
      values,
    };
  }
}

/** Values that the schema allows and that tools often get wrong, each alone and with the other optional properties set. */
export function* awkwardProposals(variant: Variant): Generator<Proposal> {
  const { place, type, shape } = variant;
  for (const [aspect, value, says] of awkwardValues(variant)) {
    const name = `boundary-${place.label}-${aspect}`;
    yield { name, category: "boundary", says, values: [value] };
    if (!place.amongOthers) continue;
    yield {
      name: `${name}+all`,
      category: "boundary",
      says: `${says}, with the other optional properties set`,
      values: [value],
      amongOthers: true,
    };
  }
  if (type === "object") yield* awkwardKeys(variant);
  if (type === "array" && !membersOf(shape)) {
    const values = arraysOfLength(variant, 3);
    yield {
      name: `boundary-${place.label}-several-items`,
      category: "boundary",
      says: "has several items",
      values,
    };
  }
}
