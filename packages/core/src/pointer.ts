import { isJsonObject, type Json } from "./json.js";

/** `["a/b", 0]` gives `/a~1b/0`. */
export function toPointer(segments: readonly (string | number)[]): string {
  return segments
    .map((segment) => `/${String(segment).replaceAll("~", "~0").replaceAll("/", "~1")}`)
    .join("");
}

/** `/a~1b/0` gives `["a/b", "0"]`. */
export function parsePointer(pointer: string): string[] {
  return pointer
    .split("/")
    .slice(1)
    .map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
}

/** The part of `root` that a JSON pointer names, or undefined. Inherited properties do not count. */
export function valueAt(root: Json | undefined, pointer: string): Json | undefined {
  let value = root;
  for (const segment of parsePointer(pointer)) {
    if (Array.isArray(value)) value = /^\d+$/.test(segment) ? value[Number(segment)] : undefined;
    else value = isJsonObject(value) && Object.hasOwn(value, segment) ? value[segment] : undefined;
  }
  return value;
}
