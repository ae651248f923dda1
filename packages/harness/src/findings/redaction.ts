import { abbreviate, isSecretKey, type Json, MASK, maskText } from "@toolshape/core";
import { mapLeaves } from "../json-walk.js";

/** Makes a tool's text and a case's value fit for a report: masked first, then shortened. */
export interface Redaction {
  mask(text: string): string;
  quote(text: string, focus?: string): string;
  /** The last lines of a console or stderr. */
  tail(text: string): string;
  input(value: Json): Json;
}

const LONGEST_QUOTE = 300;
const LONGEST_TAIL = 2000;
const LEAD_IN = 60;
// Text beyond this much around a quote cannot reach it, even if all that lies between is masked.
const MASKED_MARGIN = 5000;

export function createRedaction(
  secrets: readonly string[],
  conceal = (text: string): string => text,
): Redaction {
  const safe = (text: string): string => maskText(conceal(text), secrets);
  // A short secret cannot be masked inside text, but can be where it is a whole value.
  const maskLeaf = (leaf: string | number, key: string): Json => {
    if (isSecretKey(key) && secrets.includes(`${leaf}`)) return MASK;
    return typeof leaf === "string" ? maskText(leaf, secrets) : leaf;
  };
  return {
    mask: safe,
    quote(text, focus) {
      const at = Math.max(0, focus === undefined ? 0 : text.indexOf(focus));
      const window = safe(text.slice(Math.max(0, at - MASKED_MARGIN), at + MASKED_MARGIN));
      const shownAt = focus === undefined ? 0 : window.indexOf(safe(focus));
      const from = window.length > LONGEST_QUOTE && shownAt > LEAD_IN ? shownAt - LEAD_IN : 0;
      const excerpt = window.slice(from, from + LONGEST_QUOTE).trim();
      return `${from > 0 ? "…" : ""}${excerpt}${from + LONGEST_QUOTE < window.length ? "…" : ""}`;
    },
    tail: (text) => safe(text).slice(-LONGEST_TAIL),
    input: (value) => abbreviate(mapLeaves(value, maskLeaf)),
  };
}
