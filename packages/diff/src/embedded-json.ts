import type { Json } from "@toolshape/core";

const STRING_OR_NUMBER = /"[^"\\]*(?:\\.[^"\\]*)*"|-?\d[\d.eE+-]*/g;

function quoteIfInexact(token: string): string {
  return /^-?\d+$/.test(token) && !Number.isSafeInteger(Number(token)) ? `"${token}"` : token;
}

/** The JSON object or array that a string holds, if it holds one. */
export function embeddedJson(value: Json | undefined): Json | undefined {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return undefined;
  try {
    const parsed: Json = JSON.parse(value);
    // Two 64-bit ids can round to one number, so their digits are kept as text.
    return /\d{16}/.test(value) ? JSON.parse(value.replace(STRING_OR_NUMBER, quoteIfInexact)) : parsed;
  } catch {
    return undefined;
  }
}
