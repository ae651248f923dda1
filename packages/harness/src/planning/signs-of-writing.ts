// Reads from a tool's name and the opening of its description whether it writes.
import { type Tool, wordsOf } from "@toolshape/core";
import {
  CLAUSE_BREAK,
  COMPUTED,
  DESTROYING,
  FIGURATIVE,
  JOINING,
  KEPT,
  LEAD_IN,
  MAY_COMPUTE,
  MAYBE_WRITING,
  NOT_ONLY_READING,
  NOUNS_TOO,
  OBJECT_END,
  READING,
  RECORDING,
  REPORTING,
  SECOND_ACTION,
  WRITING,
} from "../wording/verbs.js";

const LONGEST_OPENING = 200;

/** The first sentence, in lower case. */
function openingOf({ description }: Tool): string {
  const text = typeof description === "string" ? description.trim().slice(0, LONGEST_OPENING) : "";
  return (text.split(/[.!?](?:\s|$)|\n/)[0] ?? "").toLowerCase();
}

const withoutLeadIn = (clause: string): string => clause.replace(LEAD_IN, "");
const verbOf = (clause: string): string => /^[a-z]+(?![\w-])/.exec(withoutLeadIn(clause))?.[0] ?? "";

/** `deletes` and `copies` count, but not `deleted`, which describes a thing. */
function isAmong(words: ReadonlySet<string>, word: string): boolean {
  return [word, word.replace(/s$/, ""), word.replace(/es$/, ""), word.replace(/ies$/, "y")].some((form) =>
    words.has(form),
  );
}

/** `creating`, `adding` and `setting`. */
function isParticipleAmong(verbs: ReadonlySet<string>, word: string): boolean {
  const stem = /^(.+)ing$/.exec(word)?.[1];
  return stem !== undefined && [stem, `${stem}e`, stem.slice(0, -1)].some((form) => verbs.has(form));
}

/** Whether a verb, with the words of its object, tells of a pure function. */
function computes(verb: string, object: readonly string[]): boolean {
  return isAmong(MAY_COMPUTE, verb) && object.slice(-2).some((word) => isAmong(COMPUTED, word));
}

function writingVerbInName(tool: Tool, words: readonly string[]): string | undefined {
  const joined = words.find((word, at) => WRITING.has(word) && JOINING.has(words[at - 1] ?? ""));
  if (joined !== undefined) return joined;
  const at = words.findIndex((word) => WRITING.has(word) || READING.has(word));
  const verb = words[at] ?? "";
  if (!WRITING.has(verb)) return undefined;
  const object = words.slice(at + 1);
  // A bare `add` is arithmetic, unless its description says otherwise.
  if (computes(verb, object) || (words.length === 1 && MAY_COMPUTE.has(verb))) return undefined;
  if (at === 0 && DESTROYING.has(verb)) return verb;
  // The word may be a noun, as in `store_search`, or in `update_status` that "gets the status of an update".
  const isNoun = NOUNS_TOO.has(verb) && object.some((word) => READING.has(word));
  return isNoun || isAmong(REPORTING, verbOf(openingOf(tool))) ? undefined : verb;
}

function writingVerbInOpening(tool: Tool): string | undefined {
  const opening = withoutLeadIn(openingOf(tool));
  const verb = verbOf(opening);
  const object = wordsOf(opening.split(OBJECT_END)[0] ?? "").slice(1);
  const isMeant = (word: string): boolean =>
    isAmong(WRITING, word) &&
    (!isAmong(FIGURATIVE, word) || wordsOf(opening).some((each) => isAmong(KEPT, each)));
  if (isMeant(verb) && object.length > 0) return computes(verb, object) ? undefined : verb;
  return [...opening.matchAll(SECOND_ACTION)].map(([, word = ""]) => word).find(isMeant);
}

/**
 * What says plainly that a tool writes, such as `its name says "delete"`.
 * @param words The words of its name, less a namespace.
 */
export function plainSignOfWriting(tool: Tool, words: readonly string[]): string | undefined {
  const inName = writingVerbInName(tool, words);
  if (inName !== undefined) return `its name says "${inName}"`;
  const inOpening = writingVerbInOpening(tool);
  return inOpening && `its description says "${inOpening}"`;
}

/** Whether anything raises a doubt about a name that starts like a read. That start may be a noun, as in `list_add_item`. */
export function suggestsWriting(tool: Tool, [first, ...rest]: readonly string[]): boolean {
  const acts = (word: string): boolean =>
    NOT_ONLY_READING.has(word) || (MAYBE_WRITING.has(word) && !(first === "get" && NOUNS_TOO.has(word)));
  const verbs = openingOf(tool).split(CLAUSE_BREAK).map(verbOf);
  return (
    rest.some(acts) ||
    isAmong(RECORDING, verbs[0] ?? "") ||
    verbs.some((verb) => isAmong(MAYBE_WRITING, verb) || isParticipleAmong(WRITING, verb))
  );
}

/** Whether a tool that writes says, by its name or its description's verb, that it takes something away. */
export function speaksOfDestroying(tool: Tool): boolean {
  return (
    wordsOf(tool.name).some((word) => DESTROYING.has(word)) || isAmong(DESTROYING, verbOf(openingOf(tool)))
  );
}
