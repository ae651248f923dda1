// Shows by example where one schema allows less than another. Two schemas are never compared as text for this.
import {
  type Case,
  isJsonObject,
  type Json,
  parsePointer,
  ToolshapeError,
  toPointer,
  valueAt,
} from "@toolshape/core";
import { compileSchema, generateCases, type Violation } from "@toolshape/generator";
import { isWithin, parentOf, placeOf, placesOf, propertyNamesIn, stepsTo } from "./places.js";

/** A rule of the narrow schema that the wide one lacks. */
export interface Narrowing {
  violation: Violation;
  /** Where the rule applies. For a missing or an unknown property, that is the property. */
  path: string;
  /** The wide schema allows it, and the rule does not. */
  example: Json;
  /** The members of the wide schema's `enum` that the rule shuts out. */
  members: Json[];
  /** Set for a rule of a property that only the narrow schema describes, to that property's path. */
  underOwnProperty?: string;
}

export interface Comparison {
  narrowings: Narrowing[];
  /** The paths of the properties that only the narrow schema describes, the outermost of each. */
  ownProperties: string[];
  /** Whether the wide schema describes the property at a path. */
  isInWide(path: string): boolean;
}

export const UNIONS = ["anyOf", "oneOf"];
export const CLOSING = ["additionalProperties", "unevaluatedProperties"];
// These only repeat what a rule inside them has said.
const WRAPPERS = ["if", "propertyNames"];

/** None for what is no schema, which the run reports for itself. */
export function casesOf(schema: Json): Case[] {
  try {
    return generateCases(schema, { builtinPacks: false });
  } catch (error) {
    if (error instanceof ToolshapeError) return [];
    throw error;
  }
}

function pathOf({ path, property }: Violation): string {
  return property === undefined ? path : path + toPointer([property]);
}

/** `host` with what `donor` holds at the end of `steps`, and on the way there where `host` has nothing. */
function grafted(host: Json | undefined, donor: Json, steps: readonly string[]): Json {
  const [step, ...rest] = steps;
  const part = step === undefined ? undefined : valueAt(donor, toPointer([step]));
  if (step === undefined || part === undefined) return donor;
  const graft = grafted(valueAt(host, toPointer([step])), part, rest);
  if (isJsonObject(host) && isJsonObject(donor)) return { ...host, [step]: graft };
  return Array.isArray(host) && Array.isArray(donor) && step in host ? host.with(Number(step), graft) : donor;
}

/** A value that breaks a union breaks a rule of each branch, and one of those stands for all. */
function telling(violations: readonly Violation[], { path, keyword, schemaValid }: Case): Violation[] {
  const rules = violations.filter((each) => !WRAPPERS.includes(each.keyword));
  // An inner union is listed before the one that holds it.
  const unions = rules
    .filter((each) => UNIONS.includes(each.keyword))
    .filter((union, index, all) => !all.slice(index + 1).some((outer) => isWithin(union.path, outer.path)));
  const outside = rules.filter((each) => !unions.some((union) => isWithin(each.path, union.path)));
  const hasWrongType = (at: string): boolean =>
    outside.some((each) => each.path === at && each.keyword === "type");
  // A case of the narrow schema knows the rule that it breaks.
  const isOwnRule = (each: Violation): boolean =>
    schemaValid
      ? pathOf(each) === path && !["type", ...UNIONS].includes(each.keyword)
      : each.keyword === keyword && keyword !== "type" && [each.path, pathOf(each)].includes(path);
  return [
    ...outside.filter((each) => each.keyword === "type" || !hasWrongType(each.path)),
    ...unions.map(
      (union) => rules.find((each) => isWithin(each.path, union.path) && isOwnRule(each)) ?? union,
    ),
  ];
}

/** Where `narrow` refuses a value that `wide` allows. */
export function compareSchemas(wide: Json, narrow: Json): Comparison {
  const [wideCases, narrowCases] = [casesOf(wide), casesOf(narrow)];
  const names = new Set([...propertyNamesIn(wide), ...propertyNamesIn(narrow)]);
  const widePlaces = placesOf(wideCases, names);
  const isInWide = (path: string): boolean => widePlaces.has(placeOf(path, names));
  const ownPropertyOn = (path: string): string | undefined =>
    stepsTo(path).find((step) => !isInWide(step) && names.has(parsePointer(step).at(-1) ?? ""));
  const ownProperties = [...new Set(narrowCases.flatMap(({ path }) => ownPropertyOn(path) ?? []))];
  if (wideCases.length === 0 || narrowCases.length === 0)
    return { narrowings: [], ownProperties: [], isInWide };

  const [breaksWide, breaksNarrow] = [compileSchema(wide), compileSchema(narrow)];
  const allowed = wideCases.filter(({ schemaValid }) => schemaValid);
  // The rest of the case may break the wide schema, as when a required property has been renamed.
  const exampleOf = ({ value, path, schemaValid }: Case): Json | undefined => {
    if (schemaValid || breaksWide(value).length === 0) return value;
    const host = allowed.find((each) => valueAt(each.value, parentOf(path)) !== undefined) ?? allowed[0];
    const graft = grafted(host?.value, value, parsePointer(path));
    return breaksWide(graft).length === 0 ? graft : undefined;
  };

  const keyOf = (each: Violation): string => JSON.stringify([placeOf(pathOf(each), names), each.keyword]);
  const found = new Map<string, Narrowing>();
  const seen = new Set<string>();
  for (const testCase of [...narrowCases.filter(({ schemaValid }) => !schemaValid), ...allowed]) {
    const example = exampleOf(testCase);
    if (example === undefined) continue;
    const violations = breaksNarrow(example);
    const isNews = violations.some((each) => !seen.has(keyOf(each)));
    for (const violation of telling(violations, testCase)) {
      const path = pathOf(violation);
      // A union does not say which of its parts is at fault, but a case that was made to break it does.
      const isAimed =
        !testCase.schemaValid && UNIONS.includes(violation.keyword) && isWithin(testCase.path, path);
      const underOwnProperty = ownPropertyOn(isAimed ? testCase.path : violation.path);
      const key = keyOf(violation) + (underOwnProperty ?? "");
      if (!found.has(key) && (isNews || !testCase.schemaValid))
        found.set(key, { violation, path, example, members: [], underOwnProperty });
      if (testCase.origin === "member" && testCase.path === path)
        found.get(key)?.members.push(valueAt(example, path) ?? null);
    }
    // What a new optional property breaks in a union must not hide a real change of that union.
    const holder = testCase.keyword === "required" ? parentOf(testCase.path) : testCase.path;
    if (ownPropertyOn(holder) === undefined) for (const violation of violations) seen.add(keyOf(violation));
  }
  return { narrowings: [...found.values()], ownProperties, isInWide };
}
