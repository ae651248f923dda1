import stableStringify from "fast-json-stable-stringify";

export type Json = null | boolean | number | string | Json[] | JsonObject;
export type JsonObject = { [key: string]: Json };

export function isJsonObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** JSON text with sorted keys, so that equal values give equal text. */
export function canonicalJson(value: Json): string {
  return stableStringify(value);
}
