import { isJsonObject, type Json, parsePointer, valueAt } from "@toolshape/core";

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

/** What a schema says in words of the property at `path`, and of those that hold it. */
export function descriptionAt(inputSchema: unknown, path: string): string {
  const root = inputSchema as Json;
  const texts: Json[] = [];
  let parts = partsOf(root, root);
  for (const key of parsePointer(path)) {
    const children = parts.map(({ properties, items }) =>
      isJsonObject(properties) ? properties[key] : items,
    );
    parts = [...new Set(children.flatMap((child) => partsOf(child, root)))];
    texts.push(...parts.flatMap(({ description }) => description ?? []));
  }
  return texts.filter((text) => typeof text === "string").join("\n");
}

/** The name of the property at `path` as it is written, also for an item of its list. */
export function propertyNameAt(path: string): string {
  return parsePointer(path).findLast((segment) => !/^\d+$/.test(segment)) ?? "";
}
