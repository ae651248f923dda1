import { isJsonObject, type Json } from "@toolshape/core";
import { hasRepeats, lengthOf, sameJson } from "../json.js";
import { matches } from "../regex/pattern.js";
import { hasType, type Rules } from "../schema/node.js";
import { hasFormat } from "./formats.js";
import { isMultiple } from "./multiple.js";

type Keeps<K extends keyof Rules> = (rule: Exclude<Rules[K], undefined>, value: Json) => boolean;

const memberSets = new WeakMap<readonly Json[], Set<Json>>();

// An enum gets a case for each member, so searching it for each would take quadratic time.
function isMember(members: readonly Json[], value: Json): boolean {
  if (typeof value === "object" || members.length < 20)
    return members.some((member) => sameJson(member, value));
  if (!memberSets.has(members)) memberSets.set(members, new Set(members));
  return memberSets.get(members)?.has(value) === true;
}

export const KEEPS: { [K in keyof Rules]: Keeps<K> } = {
  type: (types, value) => types.some((type) => hasType(value, type)),
  enum: isMember,
  const: sameJson,
  format: hasFormat,
  minimum: (bound, value) => typeof value !== "number" || value >= bound,
  maximum: (bound, value) => typeof value !== "number" || value <= bound,
  exclusiveMinimum: (bound, value) => typeof value !== "number" || value > bound,
  exclusiveMaximum: (bound, value) => typeof value !== "number" || value < bound,
  multipleOf: (step, value) => typeof value !== "number" || isMultiple(value, step),
  minLength: (bound, value) => typeof value !== "string" || lengthOf(value) >= bound,
  maxLength: (bound, value) => typeof value !== "string" || lengthOf(value) <= bound,
  pattern: (source, value) => typeof value !== "string" || matches(source, value) === true,
  minItems: (bound, value) => !Array.isArray(value) || value.length >= bound,
  maxItems: (bound, value) => !Array.isArray(value) || value.length <= bound,
  uniqueItems: (unique, value) => !unique || !Array.isArray(value) || !hasRepeats(value),
  minProperties: (bound, value) => !isJsonObject(value) || Object.keys(value).length >= bound,
  maxProperties: (bound, value) => !isJsonObject(value) || Object.keys(value).length <= bound,
  required: (keys, value) => !isJsonObject(value) || keys.every((key) => Object.hasOwn(value, key)),
  dependentRequired: (needs, value) =>
    !isJsonObject(value) ||
    Object.entries(needs).every(
      ([key, others]) => !Object.hasOwn(value, key) || others.every((other) => Object.hasOwn(value, other)),
    ),
};

/** The rules that `value` breaks. Builders choose what to propose by it, without compiling anything. */
export function brokenRules(rules: Rules, value: Json): (keyof Rules)[] {
  return (Object.keys(rules) as (keyof Rules)[]).filter(
    (keyword) => KEEPS[keyword]?.(rules[keyword] as never, value) === false,
  );
}
