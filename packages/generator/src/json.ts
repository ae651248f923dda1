import { canonicalJson, isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import { CEILINGS } from "./ceilings.js";

export type Path = readonly (string | number)[];

function nestsWithin(value: Json, levels: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return levels > 0 && Object.values(value).every((child) => nestsWithin(child, levels - 1));
}

/** `value` after a JSON round trip, or undefined if it has no JSON form or is too deep to walk. */
export function asJson(value: unknown): Json | undefined {
  if (typeof value === "string" || typeof value === "boolean") return value;
  try {
    const json: Json = JSON.parse(JSON.stringify(value));
    return nestsWithin(json, CEILINGS.statedDepth) ? json : undefined;
  } catch {
    return undefined;
  }
}

export function sameJson(a: Json, b: Json): boolean {
  return a && b && typeof a === "object" && typeof b === "object"
    ? canonicalJson(a) === canonicalJson(b)
    : a === b;
}

export function hasRepeats(items: readonly Json[]): boolean {
  const seen = new Set<string>();
  return items.some((item) => seen.size === seen.add(canonicalJson(item)).size);
}

/** A deep copy. Spreading first makes `__proto__` an own key, which the assignment then finds. */
export function copy(value: Json): Json {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map(copy);
  const result = { ...value };
  for (const key of Object.keys(result)) {
    const child = result[key] as Json;
    if (typeof child === "object") result[key] = copy(child);
  }
  return result;
}

export function childOf(value: Json | undefined, key: string | number): Json | undefined {
  if (typeof key === "number") return Array.isArray(value) ? value[key] : undefined;
  return isJsonObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;
}

export function partAt(root: Json | undefined, path: Path): Json | undefined {
  return path.reduce(childOf, root);
}

/** `root` with `part` at `path`, whose parent must exist. It shares all else with `root`. */
export function withPart(root: Json, path: Path, part: Json, from = 0): Json {
  const key = path[from];
  if (key === undefined) return part;
  const child = withPart(childOf(root, key) ?? null, path, part, from + 1);
  if (Array.isArray(root)) return root.toSpliced(key as number, 1, child);
  return { ...(root as JsonObject), [key]: child };
}

/** Like `withPart`, but the result shares nothing. */
export function copyWithPart(root: Json, path: Path, part: Json): Json {
  const key = path.at(-1);
  if (key === undefined) return copy(part);
  const result = copy(root);
  const parent = partAt(result, path.slice(0, -1)) as JsonObject;
  if (!Object.hasOwn(parent ?? {}, key)) return copy(withPart(root, path, part));
  parent[key] = copy(part);
  return result;
}

export function without(object: JsonObject, key: string): JsonObject {
  const { [key]: _, ...rest } = object;
  return rest;
}

/** How many values `value` is made of, each string counting as `weigh` says. */
export function sizeOf(value: Json, weigh: (text: string) => number = () => 0): number {
  if (typeof value === "string") return 1 + weigh(value);
  if (typeof value !== "object" || value === null) return 1;
  let size = 1;
  if (Array.isArray(value)) for (const item of value) size += sizeOf(item, weigh);
  else for (const key of Object.keys(value)) size += weigh(key) + sizeOf(value[key] as Json, weigh);
  return size;
}

/** Roughly the length of `value` as JSON. */
export function bytesOf(value: Json): number {
  return sizeOf(value, (text) => text.length + 2);
}

/** Length as JSON Schema counts it, in code points. */
export function lengthOf(text: string): number {
  return text.length - (text.match(/[\ud800-\udbff][\udc00-\udfff]/g)?.length ?? 0);
}

/** Whether `text` holds half of a surrogate pair, which Ajv cannot write into a schema's path. */
export function hasHalfCharacter(text: string): boolean {
  return /\p{Surrogate}/u.test(text);
}

/** Short JSON text for a description or a note. */
export function show(value: unknown): string {
  const text = JSON.stringify(asJson(value)) ?? typeof value;
  return text.length > 60 ? `${[...text.slice(0, 120)].slice(0, 50).join("")}…` : text;
}
