import { wordsOf } from "@toolshape/core";
import { nounOf } from "../planning/tool-role.js";
import { REFERENCE_WORDS, SYNONYMS, WRAPPER_WORDS } from "../wording/references.js";

function singular(word: string): string {
  return word
    .replace(/(?<=..)ies$/, "y")
    .replace(/(?<=ss|sh|ch|x|us)es$/, "")
    .replace(/(?<=.[^su])s$/, "");
}

/** `ticketIds` and `ticket_id` both give `ticket id`. */
export function phraseOf(name: string): string {
  return wordsOf(name).map(singular).join(" ");
}

export function isReferenceWord(phrase: string): boolean {
  return REFERENCE_WORDS.has(phrase);
}

export function isReference(phrase: string): boolean {
  return SYNONYMS.has(phrase) || isReferenceWord(phrase.slice(phrase.lastIndexOf(" ") + 1));
}

/** What a value is called: by its own key alone, and together with the thing that it belongs to. */
export interface ValueName {
  /** `id` */
  bare: string;
  /** `ticket id`, for the `id` of an item of `tickets`, or of a reply of `list_tickets`. */
  full: string;
}

/** @param keys The property names on the way to the value, outermost first. */
export function valueNameOf(keys: readonly string[], toolName: string): ValueName {
  const [own = "", ...above] = keys.map(phraseOf).reverse();
  const owner = above.find((phrase) => !WRAPPER_WORDS.has(phrase)) ?? phraseOf(nounOf(toolName));
  if (own === "" || WRAPPER_WORDS.has(own)) return { bare: owner, full: owner };
  return { bare: SYNONYMS.get(own) ?? own, full: isReferenceWord(own) ? `${owner} ${own}`.trim() : own };
}

const thingOf = ({ full }: ValueName): string => full.replace(/ (?:id|name|key|slug)$/, "");

/** How well a found value suits a property: 2 and up when both name the same thing, 1 when only their keys agree. */
export function fitOf(found: ValueName, wanted: ValueName): number {
  if (found.full === wanted.full) return 4;
  // `parentTicketId` takes a `ticket id`.
  if (found.full.includes(" ") && wanted.full.endsWith(` ${found.full}`)) return 3;
  // `table` takes a `table name`, and `tableName` an item of `tables`.
  if (thingOf(found) === wanted.full || found.full === thingOf(wanted)) return 2;
  return found.bare === wanted.bare ? 1 : 0;
}

const STEM = 4;

const thingWords = ({ full }: ValueName): string[] =>
  full.split(" ").filter((word) => word !== "" && !isReferenceWord(word));

/** Like `fitOf`, but one shared word counts as 2, and a description that names the found thing as 1. */
export function looseFitOf(found: ValueName, wanted: ValueName, description: string): number {
  const fit = fitOf(found, wanted);
  if (fit >= 2) return fit + 1;
  const things = thingWords(found);
  if (thingWords(wanted).some((word) => things.includes(word)) || (fit === 1 && found.bare === "path"))
    return 2;
  const thing = things.at(-1);
  // Words that only open alike, as "repo" and "repository" or "shelf" and "shelves".
  const isAkin = thingWords(wanted).some(
    (word) => word.length >= STEM && thing?.startsWith(word.slice(0, STEM)),
  );
  return fit === 1 || isAkin || (thing !== undefined && description.toLowerCase().includes(thing)) ? 1 : 0;
}
