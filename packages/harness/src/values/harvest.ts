import { isJsonObject, isSecretKey, type Json } from "@toolshape/core";
import { type Leaf, parsedJson } from "../json-walk.js";
import { textBlocksOf } from "../judging/reply.js";
import { ADDRESS_NAME, TITLE_WORDS } from "../wording/references.js";
import { isReference, type ValueName, valueNameOf } from "./names.js";

export interface FoundValue extends ValueName {
  value: Leaf;
  /** Whether it is one of several, rather than part of the one thing that the reply is about. */
  inList: boolean;
}

const DEEPEST_LEVEL = 8;
const MOST_ITEMS_READ = 20;
const LONGEST_VALUE = 500;

// Sent back to a tool, an address could make it reach another host.
const ADDRESS = /:\/\/|@|^(?:\\\\|\/\/)|^(?:\d{1,3}\.){3}\d/;

export function isAddress({ value, full }: Pick<FoundValue, "value" | "full">): boolean {
  return ADDRESS.test(`${value}`) || ADDRESS_NAME.test(full);
}

/** A result's structured content, and each text block that is JSON. */
export function documentsOf(result: Json): Json[] {
  const structured = isJsonObject(result) ? result.structuredContent : undefined;
  const texts = textBlocksOf(result).map((text) => (/^\s*[[{]/.test(text) ? parsedJson(text) : undefined));
  return [structured, ...texts].filter((document) => document !== undefined);
}

/** The ids, names and paths in a tool's result, in the order in which they stand. With `anyKey`, its other fields too. */
export function harvest(result: Json, toolName: string, { anyKey = false } = {}): FoundValue[] {
  const found: FoundValue[] = [];
  const visit = (part: Json, keys: string[], depth: number, inList: boolean, isItem: boolean): void => {
    if (depth > DEEPEST_LEVEL) return;
    if (Array.isArray(part)) {
      for (const item of part.slice(0, MOST_ITEMS_READ)) visit(item, keys, depth + 1, true, true);
    } else if (isJsonObject(part)) {
      for (const [key, child] of Object.entries(part).slice(0, 10 * MOST_ITEMS_READ)) {
        if (!isSecretKey(key)) visit(child, [...keys, key], depth + 1, inList, false);
      }
    } else if (
      typeof part === "number" ||
      (typeof part === "string" && part !== "" && part.length <= LONGEST_VALUE)
    ) {
      const name = valueNameOf(keys, toolName);
      if (isAddress({ ...name, value: part })) return;
      if (isItem || anyKey || isReference(name.bare)) found.push({ ...name, value: part, inList });
      if (anyKey && TITLE_WORDS.has(name.bare))
        found.push({ ...valueNameOf([...keys.slice(0, -1), "name"], toolName), value: part, inList });
    }
  };
  for (const document of documentsOf(result)) visit(document, [], 0, false, false);
  return found;
}
