import { isJsonObject, type Json } from "./json.js";
import { isSecretKey } from "./secret-key.js";

/** What stands in a secret's place. */
export const MASK = "[masked]";

// A shorter value would mask ordinary words and numbers.
const SHORTEST_KNOWN_SECRET = 6;

const TOKEN_SHAPES = new RegExp(
  [
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/,
    /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
    /\b(?:gh[pousr]_|github_pat_|glpat-|npm_|hf_|whsec_|xox[abeprs]-|[sr]k_(?:live|test)_)[\w-]{16,}/,
    /(?<![\w-])sk-[\w-]{16,}/,
    /\b(?:AKIA|ASIA)[A-Z\d]{16}\b/,
    /\bAIza[\w-]{30,}/,
    /(?<=\b[Bb]earer )(?=[\w.~+/-]{0,200}\d|[\w.~+/-]{20})[\w.~+/-]{8,}=*/,
    /(?<=\bBasic )(?=[A-Za-z+/]{0,200}[\d=])[A-Za-z\d+/]{12,}=*/,
    /(?<=:\/\/[^\s/:@"]{0,100}:)[^\s/@"]{1,200}(?=@)/,
  ]
    .map((shape) => shape.source)
    .join("|"),
  "g",
);

// A key and its separator, as JSON (also escaped, inside a string), Python, headers, queries and .env files write them.
const KEY = /(?<![\w-])([A-Za-z_-][\w-]{1,79})(\\*["']|)(\s{0,3}[:=]\s{0,3})/g;
const QUOTED_VALUE = /(\\*["'])((?:(?!\1)(?:\\.|[^\\\n])){1,4000})\1/y;
const BARE_VALUE = /(?:(?:Bearer|Basic) )?[^\s"'&,;{}[\]()<>\\]+/y;

/** Masks the values of secret-looking keys in text of any format, whole or cut short. */
function maskKeyedValues(text: string): string {
  let masked = "";
  let copied = 0;
  for (const { 0: head, 1: key = "", 2: keyQuote, 3: separator = "", index } of text.matchAll(KEY)) {
    if (index < copied || !isSecretKey(key)) continue;
    const start = index + head.length;
    QUOTED_VALUE.lastIndex = BARE_VALUE.lastIndex = start;
    const quoted = QUOTED_VALUE.exec(text);
    const value = quoted?.[0] ?? BARE_VALUE.exec(text)?.[0];
    if (value === undefined || /^(?:null|true|false|undefined|None)$/.test(value)) continue;
    // "Invalid token: expected a name" is prose, and so is a parser's `unrecognized token: "'x'"`.
    const followsWord = /[a-z] $/i.test(text.slice(Math.max(0, index - 2), index));
    const looksMade = /^\S*\d\S*$/.test(value) && value.length >= 8;
    if (!keyQuote && separator.includes(":") && followsWord && /^[a-z]+$/.test(key) && !looksMade) continue;
    const quote = quoted?.[1] ?? keyQuote;
    masked += `${text.slice(copied, start)}${quote}${MASK}${quote}`;
    copied = start + value.length;
  }
  return masked + text.slice(copied);
}

function maskKnown(text: string, known: readonly string[]): string {
  const spellings = known
    .filter((secret) => secret.length >= SHORTEST_KNOWN_SECRET)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(secret.replace(/\p{Cs}/gu, "")),
    ])
    .filter((spelling) => spelling !== "")
    .sort((a, b) => b.length - a.length);
  return spellings.reduce((masked, spelling) => masked.replaceAll(spelling, MASK), text);
}

/** Masks `known` secrets, well-known token shapes and the values of secret-looking keys in text. */
export function maskText(text: string, known: readonly string[] = []): string {
  return maskKeyedValues(maskKnown(text, known).replace(TOKEN_SHAPES, MASK));
}

const DEEPEST_LEVEL = 200;

/** A copy of `value` with `maskText` applied to each string, and all that a secret-looking key holds masked. */
export function maskSecrets(value: Json, known: readonly string[] = []): Json {
  const mask = (part: Json, depth: number): Json => {
    if (typeof part === "string") return maskText(part, known);
    if (typeof part !== "object" || part === null) return part;
    if (depth > DEEPEST_LEVEL) return MASK;
    if (!isJsonObject(part)) return part.map((item) => mask(item, depth + 1));
    return Object.fromEntries(
      Object.entries(part).map(([key, child]) => [
        maskText(key, known),
        isSecretKey(key) && child !== null && typeof child !== "boolean" ? MASK : mask(child, depth + 1),
      ]),
    );
  };
  return mask(value, 0);
}
