// Masks secrets in place and leaves every other byte, so that large numbers and layout replay as they came.
import { isUtf8 } from "node:buffer";
import { unescape as decodePercents } from "node:querystring";
import { isSecretKey, MASK, maskText } from "@toolshape/core";
import { isSecretField, looksGenerated, type Place } from "./secret-fields.js";

export interface Masking {
  place: Exclude<Place, "prose">;
  /** Values to mask wherever they stand. */
  known: readonly string[];
  /** Gets each masked value whose field's name leaves no doubt. */
  found: Set<string>;
}

// A shorter value would mask ordinary words and numbers.
const SHORTEST_KNOWN_SECRET = 6;
// A longer word is encoded data, in which a token's prefix turns up by chance.
const LONGEST_TOKEN = 4096;

const JSON_FIELD = /"([^"\\]*(?:\\.[^"\\]*)*)"(\s*:)?|(?<![\w.])\d{4,}(?![\w.])|[[\]{}]/g;
const FORM = /^[^\s=&]+=[^\s&]*(?:&[^\s&]*)*$/;
const QUERY_FIELD = /(?<=[?&#]|&amp;)([\w.%[\]-]{1,80})=([^\s&#"'<>\\]+)/g;
const XML_FIELD = /(?<=<([\w:.-]{1,80})>)[^<]{1,4096}(?=<\/)/g;
const QUOTED_FIELD =
  /(?<![\w-])((["']?)([\w-]{2,80})\2\s{0,3}[:=]\s{0,3})(["'])((?:(?!\4)[^\\\n]|\\.){1,4096})\4/g;
const BARE_VALUE = /(?<=(?<![\w-])([\w-]{2,80}) {0,3}[:=] {0,3})\w[\w.~+/%-]{11,}=*/g;
const POSSIBLE_TOKEN =
  /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[^-]+-----END [A-Z ]{0,30}PRIVATE KEY-----|:\/\/[^\s/:@"]{0,100}:[^\s/@"]{1,200}@|\b(?:[Bb]earer|Basic) [\w.~+/-]{8,}=*|[\w.-]{16,}/g;

export function isMasked(
  name: string,
  value: string,
  masking: Masking,
  place: Place = masking.place,
): boolean {
  const isSecret = isSecretField(name, value, place);
  if (isSecret && isSecretKey(name)) masking.found.add(value);
  return isSecret;
}

function maskKnown(text: string, known: readonly string[]): string {
  const spellings = known
    .filter((secret) => secret.length >= SHORTEST_KNOWN_SECRET)
    .flatMap((secret) => {
      const inForm = new URLSearchParams({ "": secret }).toString().slice(1);
      const inUrl = encodeURIComponent(Buffer.from(secret).toString());
      return [secret, JSON.stringify(secret).slice(1, -1), inForm, inUrl];
    });
  return [...new Set(spellings)]
    .sort((a, b) => b.length - a.length)
    .reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
}

function isJson(text: string): boolean {
  try {
    return /^\s*[[{]/.test(text) && Boolean(JSON.parse(text));
  } catch {
    return false;
  }
}

function maskJson(text: string, masking: Masking): string {
  // For each open object or list: the key that it is at, and the secret key that it stands under, if any.
  const open: { key: string; under?: string }[] = [];
  return text.replace(JSON_FIELD, (token: string, content?: string, colon?: string) => {
    const { key = "", under } = open.at(-1) ?? {};
    if (token === "{" || token === "[")
      open.push({ key, under: under ?? (key && isSecretKey(key) ? key : undefined) });
    else if (token === "}" || token === "]") open.pop();
    else if (colon) open[open.length - 1] = { key: content ?? "", under };
    else {
      const value: string = content === undefined ? token : JSON.parse(token);
      const inherits =
        under !== undefined && (masking.place === "request" || key === "value" || key === "key");
      // An inherited name also covers a user's name or an id, which a response must be free to repeat.
      const isSecret =
        isMasked(key, value, masking) || (inherits && isSecretField(under, value, masking.place));
      if (isSecret) return content === undefined ? "0" : `"${MASK}"`;
      const masked = maskFields(value, masking);
      if (masked !== value) return JSON.stringify(masked);
    }
    return token;
  });
}

function maskProse(text: string, masking: Masking): string {
  const maskQueryField = (field: string, name: string, encoded: string): string => {
    const value = decodePercents(encoded);
    // A link in a response is a request to come.
    const place = looksGenerated(value) ? "request" : masking.place;
    return isMasked(decodePercents(name), value, masking, place) ? `${name}=${MASK}` : field;
  };
  const maskQuotedField = (
    field: string,
    head: string,
    keyQuote: string,
    name: string,
    quote: string,
    value: string,
  ): string => {
    const place = keyQuote || masking.place === "request" ? masking.place : "prose";
    return isMasked(name, value, masking, place) ? `${head}${quote}${MASK}${quote}` : field;
  };
  return text
    .replace(QUERY_FIELD, maskQueryField)
    .replace(XML_FIELD, (value, name: string) => (isMasked(name, value, masking) ? MASK : value))
    .replace(QUOTED_FIELD, maskQuotedField)
    .replace(BARE_VALUE, (value, name: string) => (isMasked(name, value, masking, "prose") ? MASK : value))
    .replace(POSSIBLE_TOKEN, (word) => (word.length > LONGEST_TOKEN ? word : maskText(word)));
}

function maskFields(text: string, masking: Masking): string {
  if (isJson(text)) return maskJson(text, masking);
  if (FORM.test(text)) return maskProse(`&${text}`, masking).slice(1);
  return maskProse(text, masking);
}

/** Masks a URL, a header's value, or text of any format. */
export function maskContent(text: string, masking: Masking): string {
  const masked = maskKnown(maskFields(text, masking), masking.known);
  // In a replay the server sends back, encoded, the masks that it was given.
  return masking.place === "request" ? masked.replaceAll(encodeURIComponent(MASK), MASK) : masked;
}

/** In binary data only the known secrets can be told. */
export function maskBytes(bytes: Buffer, masking: Masking): Buffer {
  if (isUtf8(bytes)) return Buffer.from(maskContent(bytes.toString(), masking));
  return Buffer.from(maskKnown(bytes.toString("latin1"), masking.known), "latin1");
}
