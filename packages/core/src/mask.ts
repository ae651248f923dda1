import { isJsonObject, type Json } from "./json.js";
import { secretValueSpans } from "./keyed-values.js";
import { isSecretKey } from "./secret-key.js";

/** What stands in a secret's place. */
export const MASK = "[masked]";

// A shorter value would mask ordinary words and numbers.
const SHORTEST_KNOWN_SECRET = 6;
// The same for one line of a secret, and for what a cut has left of one.
const SHORTEST_PART = 12;

const PREFIXED_TOKENS = [
  /eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]*/,
  /(?:gh[pousr]_|github_pat_|glpat-|whsec_|xox[abeprs]-|[sr]k_(?:live|test)_|sk-)[\w-]{16,}/,
  /(?:npm|hf)_[A-Za-z\d]{16,}/,
  /(?:AKIA|ASIA)[A-Z\d]{16}\b/,
  /AIza[\w-]{30,}/,
];
// Inside JSON text, a line that starts with a token has the `n` of `\n` before it.
const TOKEN_START = /(?:(?<![\w-])|(?<=\\[nrt]))/;

const TOKEN_SHAPES = new RegExp(
  [
    /-----BEGIN [A-Z ]{0,30}PRIVATE KEY-----[\s\S]*?(?:-----END [A-Z ]{0,30}PRIVATE KEY-----|$)/,
    // The end of a key whose start was cut off.
    /^[A-Za-z\d+/=\s]*-----END [A-Z ]{0,30}PRIVATE KEY-----/,
    ...PREFIXED_TOKENS.map(({ source }) => new RegExp(TOKEN_START.source + source)),
    /(?<=\b[Bb]earer )(?=[\w.~+/-]{0,200}\d|[\w.~+/-]{20})[\w.~+/-]{8,}=*/,
    /(?<=\bBasic )(?=[A-Za-z+/]{0,200}[\d=])[A-Za-z\d+/]{12,}=*/,
    /(?<=:\/\/[^\s/:@"]{0,100}:)[^\s/@"]{1,200}(?=@)/,
  ]
    .map((shape) => shape.source)
    .join("|"),
  "g",
);
// Every shape holds one of these, which are far quicker to look for.
const SHAPE_STEM = /[-_@]|eyJ|A[KS]IA|AIza|earer |Basic /;

function maskKeyedValues(text: string): string {
  let masked = "";
  let copied = 0;
  for (const { start, end, quote } of secretValueSpans(text)) {
    masked += `${text.slice(copied, start)}${quote}${MASK}${quote}`;
    copied = end;
  }
  return masked + text.slice(copied);
}

/** A logger may put a prefix before each line of a secret, and a cut may leave only some of them. */
function withLines(secret: string): string[] {
  if (!secret.includes("\n") && !secret.includes("\\n")) return [secret];
  const lines = secret.split(/\n|\\n/).map((line) => line.trim());
  return [secret, secret.trim(), ...lines.filter((line) => line.length >= SHORTEST_PART)];
}

/** Each known secret as it stands, in JSON text and in a URL. The longest come first, since one may hold another. */
function spellingsOf(known: readonly string[]): string[] {
  return known
    .flatMap(withLines)
    .filter((secret) => secret.length >= SHORTEST_KNOWN_SECRET && !MASK.includes(secret))
    .flatMap((secret) =>
      /^[\w.-]+$/.test(secret)
        ? secret
        : [
            secret,
            JSON.stringify(secret).slice(1, -1),
            encodeURIComponent(secret.replace(/\p{Cs}/gu, "\ufffd")),
          ],
    )
    .sort((a, b) => b.length - a.length);
}

/** Masks the start of a secret that `text` ends in, if that has `shortest` characters or more. */
function maskCutEnd(text: string, spelling: string, shortest: number): string {
  const opening = spelling.slice(0, shortest);
  for (
    let at = text.indexOf(opening, text.length - spelling.length);
    at >= 0;
    at = text.indexOf(opening, at + 1)
  )
    if (spelling.startsWith(text.slice(at))) return text.slice(0, at) + MASK;
  return text;
}

/** Masks what is left of a secret in text that was cut before it came here: at either end, or before an ellipsis. */
function maskRemains(text: string, spelling: string): string {
  const from = text.length < SHORTEST_PART ? -1 : spelling.indexOf(text.slice(0, SHORTEST_PART));
  const rest =
    from > 0 && text.startsWith(spelling.slice(from)) ? MASK + text.slice(spelling.length - from) : text;
  if (!rest.includes("…")) return maskCutEnd(rest, spelling, SHORTEST_PART);
  return rest
    .split("…")
    .map((piece, index, all) =>
      maskCutEnd(piece, spelling, index < all.length - 1 ? SHORTEST_KNOWN_SECRET : SHORTEST_PART),
    )
    .join("…");
}

function maskWith(text: string, spellings: readonly string[]): string {
  const withoutWhole = spellings.reduce((rest, spelling) => rest.replaceAll(spelling, MASK), text);
  const masked = spellings.reduce(maskRemains, withoutWhole);
  return maskKeyedValues(SHAPE_STEM.test(masked) ? masked.replace(TOKEN_SHAPES, MASK) : masked);
}

/** Masks `known` secrets, well-known token shapes and the values of secret-looking keys in text. */
export function maskText(text: string, known: readonly string[] = []): string {
  return maskWith(text, spellingsOf(known));
}

const DEEPEST_LEVEL = 200;

/** A copy of `value` with `maskText` applied to each string, and all that a secret-looking key holds masked. */
export function maskSecrets(value: Json, known: readonly string[] = []): Json {
  const spellings = spellingsOf(known);
  const mask = (part: Json, depth: number): Json => {
    if (typeof part === "string") return maskWith(part, spellings);
    if (typeof part === "number" && spellings.includes(String(part))) return MASK;
    if (typeof part !== "object" || part === null) return part;
    if (depth > DEEPEST_LEVEL) return MASK;
    if (!isJsonObject(part)) return part.map((item) => mask(item, depth + 1));
    return Object.fromEntries(
      Object.entries(part).map(([key, child]) => [
        maskWith(key, spellings),
        isSecretKey(key) && child !== null && typeof child !== "boolean" ? MASK : mask(child, depth + 1),
      ]),
    );
  };
  return mask(value, 0);
}
