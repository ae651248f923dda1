import { isJsonObject, type Json, parsePointer, toPointer, valueAt } from "@toolshape/core";

const MOST_NESTED = 4;

/** A schema with its branches and what it refers to. */
function partsOf(schema: Json | undefined, root: Json, depth = 0): Record<string, Json | undefined>[] {
  if (!isJsonObject(schema) || depth > MOST_NESTED) return [];
  const { $ref, anyOf, oneOf, allOf } = schema;
  const referred =
    typeof $ref === "string" && $ref.startsWith("#/") ? valueAt(root, $ref.slice(1)) : undefined;
  return [
    schema,
    ...[referred, anyOf, oneOf, allOf].flat().flatMap((part) => partsOf(part, root, depth + 1)),
  ];
}

/** For each step of `path`, the schemas of the property or item there. A key that no schema names has none. */
function schemasAlong(inputSchema: unknown, path: string): Record<string, Json | undefined>[][] {
  const root = inputSchema as Json;
  let parts = partsOf(root, root);
  return parsePointer(path).map((key) => {
    const children = parts.map(({ properties, items }) => {
      if (!isJsonObject(properties)) return items;
      return Object.hasOwn(properties, key) ? properties[key] : undefined;
    });
    parts = [...new Set(children.flatMap((child) => partsOf(child, root)))];
    return parts;
  });
}

/** The path of the map, if `path` leads through a key that the caller chooses, as in `/env/HOME`. */
export function mapAround(inputSchema: unknown, path: string): string | undefined {
  const depth = schemasAlong(inputSchema, path).findIndex(({ length }) => length === 0);
  return depth > 0 ? toPointer(parsePointer(path).slice(0, depth)) : undefined;
}

/** What a schema says in words of the property at `path`, and of those that hold it. */
export function descriptionAt(inputSchema: unknown, path: string): string {
  const texts = schemasAlong(inputSchema, path).flatMap((parts) =>
    parts.map(({ description }) => description),
  );
  return texts.filter((text) => typeof text === "string").join("\n");
}

/** The name of the property at `path` as it is written, also for an item of its list. */
export function propertyNameAt(path: string): string {
  return parsePointer(path).findLast((segment) => !/^\d+$/.test(segment)) ?? "";
}
