import { isJsonObject, type Json } from "@toolshape/core";

/** A scalar of an input, or an empty list or object. */
export interface Part {
  value: Json;
  segments: readonly string[];
  /** The nearest property name above it. */
  key: string;
  /** The way to that property, which for an item is the way to its list. */
  keySegments: readonly string[];
}

/** The parts below an input's root. */
export function partsOf(input: Json): Part[] {
  const parts: Part[] = [];
  const pending: Part[] = [{ value: input, segments: [], key: "", keySegments: [] }];
  for (const part of pending) {
    const { value } = part;
    const children = isJsonObject(value) || Array.isArray(value) ? Object.entries(value) : [];
    if (children.length === 0 && part.segments.length > 0) parts.push(part);
    for (const [key, child] of children) {
      const segments = [...part.segments, key];
      pending.push({
        ...part,
        value: child,
        segments,
        ...(isJsonObject(value) && { key, keySegments: segments }),
      });
    }
  }
  return parts;
}
