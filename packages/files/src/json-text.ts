// JSON leaves these as they are, and a terminal would act on them.
const UNSAFE_ON_A_TERMINAL = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]/g;
// JSON.stringify escapes half of a surrogate pair, and strict parsers such as jq's refuse the escape.
const BACKSLASH_OR_LONE_SURROGATE = /\\(?:\\|ud[89a-f][\da-f]{2})/g;
const ITEMS_IN_A_CHUNK = 100;

const escaped = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;

const indented = (value: unknown): string =>
  JSON.stringify(value, null, 2).replace(UNSAFE_ON_A_TERMINAL, escaped);

const wellFormed = (json: string): string =>
  json.includes("\\ud")
    ? json.replace(BACKSLASH_OR_LONE_SURROGATE, (found) => (found === "\\\\" ? found : "\ufffd"))
    : json;

/** Indented JSON that ends in a newline and is safe to print. */
export function jsonText(value: unknown): string {
  return `${indented(value)}\n`;
}

/**
 * A report as the text of `jsonText`, in pieces, and with U+FFFD for each lone surrogate.
 * As one string, a large report takes ten times its size in memory.
 */
export function* jsonChunks(document: object): Generator<string> {
  let separator = "{\n";
  for (const [key, value] of Object.entries(document)) {
    if (value === undefined) continue;
    const member = (part: unknown): string =>
      wellFormed(indented({ [key]: part })).slice("{\n".length, -"\n}".length);
    const isLong = Array.isArray(value) && value.length > ITEMS_IN_A_CHUNK;
    if (!isLong) yield separator + member(value);
    for (let from = 0; isLong && from < value.length; from += ITEMS_IN_A_CHUNK) {
      const text = member(value.slice(from, from + ITEMS_IN_A_CHUNK)).slice(0, -"\n  ]".length);
      yield from === 0 ? separator + text : `,${text.slice(text.indexOf("\n"))}`;
    }
    if (isLong) yield "\n  ]";
    separator = ",\n";
  }
  yield separator === "{\n" ? "{}\n" : "\n}\n";
}
