import { type Case, isJsonObject, type Json, parsePointer, toPointer } from "@toolshape/core";

/** Every name that a schema declares as a property, at any depth. */
export function propertyNamesIn(schema: Json): Set<string> {
  const names = new Set<string>();
  const pending = [schema];
  for (const part of pending) {
    if (typeof part !== "object" || part === null) continue;
    if (isJsonObject(part) && isJsonObject(part.properties))
      for (const name of Object.keys(part.properties)) names.add(name);
    for (const child of Object.values(part)) pending.push(child);
  }
  return names;
}

/** The pointer with `*` for each step that is none of `names`, so that the items of a list or a map are one place. */
export function placeOf(pointer: string, names: ReadonlySet<string>): string {
  return toPointer(parsePointer(pointer).map((step) => (names.has(step) ? step : "*")));
}

/** `/a/b` gives `/a` and `/a/b`. */
export function stepsTo(pointer: string): string[] {
  return parsePointer(pointer).map((_, index, steps) => toPointer(steps.slice(0, index + 1)));
}

export function parentOf(pointer: string): string {
  return stepsTo(pointer).at(-2) ?? "";
}

export function isWithin(pointer: string, outer: string): boolean {
  return pointer === outer || pointer.startsWith(`${outer}/`);
}

/** The places that a schema describes. Its cases show them, so that references and unions need no reading here. */
export function placesOf(cases: readonly Case[], names: ReadonlySet<string>): Set<string> {
  return new Set(cases.flatMap(({ path }) => stepsTo(placeOf(path, names))));
}
