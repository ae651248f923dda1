import { canonicalJson, type Json } from "@toolshape/core";

const LONGEST_WORD = 80;

export const ROOT_LABEL = "root";

function hashOf(text: string): string {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return (hash >>> 0).toString(36);
}

function encoded(character: string): string {
  const hex = (character.codePointAt(0) as number).toString(16).toUpperCase();
  return hex.length <= 2 ? `%${hex.padStart(2, "0")}` : `%u${hex.padStart(6, "0")}`;
}

/** Text as a word of a case name: different for different text, and free of the marks that join words. */
export function wordOf(text: string): string {
  const word = text.replace(/[^\p{L}\p{M}\p{N}_-]/gu, encoded) || "%";
  return word.length > LONGEST_WORD ? `${[...word].slice(0, 30).join("")}%%${hashOf(text)}` : word;
}

/** A key as a word that no array index has. */
export function keyWord(key: string): string {
  return wordOf(key).replace(/^\d(?=\d*$)/, encoded);
}

/** A JSON value as a word: the text "1" and the number 1 differ. */
export function valueWord(value: Json): string {
  const isPlainText =
    typeof value === "string" && !/^(?:true$|false$|null$|-?\d[\d.e+-]*$|["[{])/.test(value);
  return wordOf(isPlainText ? value : canonicalJson(value));
}

/** `filter` and `tags` give `filter.tags`. The root's label is left out, unless the key could pass for it. */
export function labelBelow(parent: string, word: string): string {
  if (parent !== ROOT_LABEL) return `${parent}.${word}`;
  return /^root(?:-|$)/.test(word) ? `${parent}.${word}` : word;
}
