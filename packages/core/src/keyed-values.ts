import { isSecretKey, SECRET_STEM } from "./secret-key.js";

/** A stretch of text that holds a secret. What replaces it goes between two of `quote`. */
export interface Span {
  start: number;
  end: number;
  quote: string;
}

// A key and its separator, as JSON (also escaped, inside a string), Python, Ruby, headers, queries and .env files write
// them; or an XML tag; or a flag and a space.
const KEY =
  /(?<![\w-])([\w-]{2,80})(?:(\\*["'])\]?\s{0,40}(?:=>|:|=(?!=))\s{0,40}|[ \t]{0,40}(?:=>|:(?!:)|=(?!=))[ \t]{0,40}|>(?=[^<\n]{1,4000}<\/\1>)|(?<=--[\w-]{2,78}) )/g;
const OPENING_QUOTE = /[bu]?(\\*["'])/y;
const XML_TEXT = /[^<]+/y;
const COOKIES = /[\w.-]+=[^\s"';\\]*(?:; ?[\w.-]+=[^\s"';\\]*){0,200}/y;
const BARE_VALUE =
  /(?:Digest|OAuth|AWS4-HMAC-SHA256) [^\n\\]+|(?:[Bb]earer|Basic|[Tt]oken|Api-?[Kk]ey|Bot|Negotiate|NTLM) (?:\[masked\]|[^\s"'&,;\\]+)|[^\s"'&,;{}[\]()<>\\]+/y;

const NO_VALUE = /^(?:null|true|false|undefined|None|True|False|nil)(?![\w-])/;
// How validators go on after the name of a field.
const COMPLAINT =
  /^(?:required|(?:field|value|input|string|invalid|expected|too|must|is|not)(?= ))(?![\w-])/i;

/** The index after the quote that closes a string, or of the line's end if the text was cut short. */
function endOfString(text: string, from: number, quote: string): number {
  let backslashes = 0;
  for (let at = from; at < text.length; at++) {
    if (text[at] === "\n") return at;
    // Each level of escaping doubles the backslashes inside the string.
    if (text[at] === quote.at(-1) && backslashes % (2 * quote.length) === quote.length - 1) return at + 1;
    backslashes = text[at] === "\\" ? backslashes + 1 : 0;
  }
  return text.length;
}

/** The index after the bracket that closes the one at `from`, or the text's length if it was cut short. */
function endOfStructure(text: string, from: number): number {
  const mark = /[[\]{}]|(?<!\\)\\*["']/g;
  mark.lastIndex = from;
  let depth = 0;
  for (let match = mark.exec(text); match !== null; match = mark.exec(text)) {
    if ("[{".includes(match[0])) depth += 1;
    else if ("]}".includes(match[0])) depth -= 1;
    else mark.lastIndex = endOfString(text, mark.lastIndex, match[0]);
    if (depth === 0) return mark.lastIndex;
  }
  return text.length;
}

function matchAt(pattern: RegExp, text: string, at: number): RegExpExecArray | null {
  pattern.lastIndex = at;
  return pattern.exec(text);
}

function valueSpan(
  text: string,
  start: number,
  { 0: head, 1: key = "", 2: keyQuote = "" }: RegExpExecArray,
): Span {
  const isXml = head === `${key}>`;
  const [opening, quote] = (!isXml && matchAt(OPENING_QUOTE, text, start)) || [];
  if (opening && quote) return { start, end: endOfString(text, start + opening.length, quote), quote };
  if (text[start] === "[" || text[start] === "{")
    return { start, end: endOfStructure(text, start), quote: keyQuote };
  const cookies = /cookies?$/i.test(key) ? matchAt(COOKIES, text, start) : null;
  const value = cookies ?? matchAt(isXml ? XML_TEXT : BARE_VALUE, text, start);
  return { start, end: start + (value?.[0].length ?? 0), quote: keyQuote };
}

/** The text before the key, if the key is secret alone or with the word before it, as in `API key`. */
function leadOfSecretKey(text: string, { 1: key = "", index }: RegExpExecArray): string | undefined {
  const lead = text.slice(Math.max(0, index - 30), index);
  if (isSecretKey(key)) return lead;
  const word = /^(?:keys?|string)$/i.test(key) ? /[A-Za-z]+[ .]$/.exec(lead) : null;
  return word && isSecretKey(word[0] + key) ? lead.slice(0, word.index) : undefined;
}

/** Such as "Invalid token: expected a name", "--token is needed", or a parser's `unrecognized token: "'x'"`. */
function isProse(
  { 0: head, 1: key = "", 2: keyQuote }: RegExpExecArray,
  lead: string,
  after: string,
): boolean {
  if (keyQuote) return false;
  const looksMade = /^(?=\S{6})[^\s\d]*\d|^[\w+/-]{16}/.test(after);
  if (head === `${key} `) return !looksMade || after.startsWith("-");
  if (!head.includes(":")) return false;
  if (COMPLAINT.test(after)) return true;
  if (!/[a-z] $/i.test(lead)) return false;
  if (/^tokens?$/.test(key)) return !looksMade || /(?:unrecogni[sz]ed|unexpected) $/i.test(lead);
  return /^[a-z]+$/.test(key) && /^(?!bearer |token )[a-z]+ [a-zA-Z]/.test(after);
}

/** Where the values of secret-looking keys lie, in text of any format, whole or cut short. */
export function secretValueSpans(text: string): Span[] {
  const spans: Span[] = [];
  if (!SECRET_STEM.test(text)) return spans;
  for (const match of text.matchAll(KEY)) {
    if (match.index < (spans.at(-1)?.end ?? 0)) continue;
    const lead = leadOfSecretKey(text, match);
    const start = match.index + match[0].length;
    const after = text.slice(start, start + 80);
    if (lead === undefined || NO_VALUE.test(after) || isProse(match, lead, after)) continue;
    const span = valueSpan(text, start, match);
    if (span.end > start) spans.push(span);
  }
  return spans;
}
