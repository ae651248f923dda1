import type { Json } from "./json.js";

const LONGEST_TEXT = 2000;
const MOST_ENTRIES = 100;
const DEEPEST_LEVEL = 32;

/** Cuts text that is longer than `limit`, and says how long it was. Mask secrets first. */
export function abbreviateText(text: string, limit: number = LONGEST_TEXT): string {
  if (text.length <= limit) return text;
  const start = text.slice(0, Math.max(0, limit - 30)).replace(/[\ud800-\udbff]$/, "");
  return `${start}… [${text.length} characters]`;
}

/** A copy of `value` with very long strings, arrays and objects, and very deep nesting, cut. Mask secrets first. */
export function abbreviate(value: Json): Json {
  const cut = (part: Json, depth: number): Json => {
    if (typeof part === "string") return abbreviateText(part);
    if (typeof part !== "object" || part === null) return part;
    if (depth > DEEPEST_LEVEL) return "… [nested deeper]";
    if (Array.isArray(part)) {
      const kept = part.length > MOST_ENTRIES ? [...part.slice(0, 10), `… [${part.length} items]`] : part;
      return kept.map((item) => cut(item, depth + 1));
    }
    const entries = Object.entries(part);
    if (entries.length > MOST_ENTRIES)
      entries.splice(MOST_ENTRIES - 1, Infinity, ["…", `… [${entries.length} keys]`]);
    return Object.fromEntries(entries.map(([key, child]) => [abbreviateText(key), cut(child, depth + 1)]));
  };
  return cut(value, 0);
}
