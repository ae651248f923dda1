// Controls other than tab and newline, lone surrogates, what XML forbids, and what reorders or hides text.
const UNPRINTABLE =
  /[^\P{Cc}\t\n]|[\p{Cs}\p{Bidi_Control}\u200b\u2028\u2029\u2060\ufeff\ufffe\uffff\u{e0000}-\u{e007f}]/gu;

// CI runners obey `::name` at the start of a line, and `##[`, `##vso[` or `##teamcity[` anywhere in it.
const LINE_COMMAND = /^([^\S\n]*):(?=:)/gm;
const INLINE_COMMAND = /#(?=#(?:vso|teamcity)?\[)/gi;

/** The form that JSON gives, so that JSON text stays JSON for the same value. */
function escaped(character: string): string {
  return character
    .split("")
    .map((unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`)
    .join("");
}

/**
 * Makes text safe to print: control characters, terminal escapes, bidi overrides and the marks that start
 * a CI workflow command become `\uXXXX`. Newlines and tabs stay.
 */
export function plainText(text: string): string {
  return text
    .replaceAll("\r\n", "\n")
    .replace(UNPRINTABLE, escaped)
    .replace(LINE_COMMAND, `$1${escaped(":")}`)
    .replace(INLINE_COMMAND, escaped);
}

/** `plainText` for a place that has room for one line. */
export function plainLine(text: string): string {
  return plainText(text).replaceAll("\n", "\\n").replaceAll("\t", "\\t");
}

/** `plainLine` for a shell command. An empty pair of quotes splits a CI command and means nothing to the shell. */
export function plainCommand(command: string): string {
  return plainText(command.replace(INLINE_COMMAND, "#''")).replaceAll("\n", "\\n");
}
