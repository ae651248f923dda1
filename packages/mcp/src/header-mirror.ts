import { isJsonObject, type Json } from "@toolshape/core";

const HEADER_NAME = /^[!#$%&'*+.^_`|~\w-]+$/;
const PLAIN_VALUE = /^(?!=\?base64\?.*\?=$)[!-~](?:[\t -~]*[!-~])?$/;
// Servers cut the connection at 8 to 16 KiB of headers, which would look like a crash.
const MOST_CHARACTERS = 7000;

/** A value as revision 2026-07-28 writes it in a header: in Base64 unless it is plain ASCII. */
export function headerValue(text: string): string {
  return PLAIN_VALUE.test(text) ? text : `=?base64?${Buffer.from(text).toString("base64")}?=`;
}

/** The headers that repeat the parts of `input` which the schema marks with `x-mcp-header`. */
export function mirroredHeaders(schema: Json | undefined, input: Json | undefined): Record<string, string> {
  const headers: Record<string, string> = {};
  let room = MOST_CHARACTERS;
  const places = [{ schema, value: input }];
  for (const { schema, value } of places) {
    if (!isJsonObject(schema) || value === undefined) continue;
    const { properties, "x-mcp-header": name } = schema;
    if (isJsonObject(value) && isJsonObject(properties)) {
      for (const key of Object.keys(properties))
        if (Object.hasOwn(value, key)) places.push({ schema: properties[key], value: value[key] });
    }
    if (typeof value === "object" || typeof name !== "string" || !HEADER_NAME.test(name)) continue;
    // An integer that JSON readers may round has no header form.
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) continue;
    const text = headerValue(String(value));
    if (text.length > room) continue;
    room -= text.length;
    headers[`mcp-param-${name.toLowerCase()}`] = text;
  }
  return headers;
}
