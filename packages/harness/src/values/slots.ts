import { isJsonObject, type Json, toPointer } from "@toolshape/core";
import type { Leaf } from "../json-walk.js";
import { descriptionAt } from "../judging/property-description.js";
import type { Subject } from "../judging/subject.js";
import {
  FILE_NAME,
  FOLDER_NAME,
  PATH_NAME,
  SAYS_FILE,
  SAYS_FOLDER,
  SAYS_PATH,
  SAYS_REPOSITORY,
} from "../wording/references.js";
import { phraseOf, type ValueName, valueNameOf } from "./names.js";

export type PathKind = "file" | "folder" | "repository";

/** A place in an input that holds a text or a number. */
export interface Slot {
  path: string;
  /** The property's name as it is written, also for an item of its list. */
  key: string;
  name: ValueName;
  value: Leaf;
  /** What the schema says of it, and the lines of the tool's description that name it. */
  description: string;
  /** What it may name on the disk, the likeliest first. */
  pathKinds: PathKind[];
}

const MOST_SLOTS = 16;
const LONGEST_DESCRIPTION = 2000;

/** Whether `text` holds `word` by itself, so `example` is not found in `example.txt`. */
export function mentions(text: string, word: Leaf): boolean {
  const escaped = `${word}`.slice(0, 300).replace(/[^\w\s]/g, "\\$&");
  return escaped !== "" && new RegExp(`(?<![\\w-])${escaped}(?![./-]?\\w)`, "i").test(text);
}

function pathKindsOf(key: string, description: string, toolName: string): PathKind[] {
  const phrase = phraseOf(key);
  if (FILE_NAME.test(phrase)) return ["file"];
  if (!FOLDER_NAME.test(phrase) && !PATH_NAME.test(phrase) && !SAYS_PATH.test(description)) return [];
  const said = `${phrase} ${description}`;
  if (SAYS_REPOSITORY.test(SAYS_FILE.test(description) ? phrase : said)) return ["repository", "folder"];
  if (FOLDER_NAME.test(phrase)) return ["folder", "repository"];
  return SAYS_FOLDER.test(description || phraseOf(toolName))
    ? ["folder", "file", "repository"]
    : ["file", "folder", "repository"];
}

export function slotsOf(input: Json, { name = "", description, inputSchema }: Subject): Slot[] {
  const lines = typeof description === "string" ? description.split("\n") : [];
  const slots: Slot[] = [];
  const visit = (value: Json, segments: string[], keys: string[]): void => {
    const key = keys.at(-1);
    if (Array.isArray(value)) {
      for (const [index, item] of value.entries()) visit(item, [...segments, `${index}`], keys);
    } else if (isJsonObject(value)) {
      for (const [own, child] of Object.entries(value)) visit(child, [...segments, own], [...keys, own]);
    } else if (value !== null && typeof value !== "boolean" && key && slots.length < MOST_SLOTS) {
      const path = toPointer(segments);
      const own = descriptionAt(inputSchema, path).slice(0, LONGEST_DESCRIPTION);
      slots.push({
        path,
        key,
        value,
        name: valueNameOf(keys, name),
        description: [own, ...lines.filter((line) => mentions(line, key))]
          .join("\n")
          .slice(0, LONGEST_DESCRIPTION),
        pathKinds: typeof value === "string" ? pathKindsOf(key, own, name) : [],
      });
    }
  };
  visit(input, [], []);
  return slots;
}

/** The slots that a refusal is about: those whose value it repeats, or whose name it says. */
export function blamedBy(refusal: string, slots: readonly Slot[]): Slot[] {
  const named = ({ key }: Slot): boolean => mentions(refusal, key) || mentions(refusal, phraseOf(key));
  const echoed = slots.filter(({ value }) => `${value}`.length > 2 && mentions(refusal, value));
  const both = echoed.filter(named);
  if (both.length > 0) return both;
  return echoed.length > 0 ? echoed : slots.filter(named);
}
