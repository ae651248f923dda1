import {
  abbreviate,
  abbreviateText,
  isSecretKey,
  type Json,
  MASK,
  maskSecrets,
  maskText,
} from "@toolshape/core";
import { commonPrefixLength } from "./common-prefix.js";
import { type JsonDifference, toDifference } from "./diff-json.js";
import type { Pair } from "./mismatches.js";

const LONGEST_TEXT = 200;
const LEAD_IN = 30;
const LONGEST_STRUCTURE = 2000;
const LONGEST_PATH = 500;

function isUnderSecretKey(pair: Pair): boolean {
  for (let from = pair.from; from !== undefined; from = from.parent.from) {
    if (typeof from.step === "string" && isSecretKey(from.step)) return true;
  }
  return false;
}

/** Where in the masked texts the two sides part. */
function partingPoint({ first, second }: Pair, secrets: readonly string[]): number {
  if (typeof first !== "string" || typeof second !== "string") return 0;
  const [masked, other] = [maskText(first, secrets), maskText(second, secrets)];
  if (masked !== other) return commonPrefixLength(masked, other);
  // Only a secret differs, so its mask is what should stay in view.
  return commonPrefixLength(masked, maskText(first.slice(0, commonPrefixLength(first, second)), secrets));
}

function excerpt(text: string, at: number): string {
  const start = Math.max(0, at - LEAD_IN);
  const end = start + LONGEST_TEXT;
  const kept = text.slice(start, end).replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, "");
  return `${start > 0 ? "…" : ""}${kept}${end < text.length ? "…" : ""}`;
}

function shortenStructure(value: Json): Json {
  const short = abbreviate(value);
  const text = JSON.stringify(short);
  return text.length > LONGEST_STRUCTURE ? abbreviateText(text, LONGEST_STRUCTURE) : short;
}

function shortenPath(path: string): string {
  if (path.length <= LONGEST_PATH) return path;
  return `${path.slice(0, LONGEST_PATH / 2)}…${path.slice(-LONGEST_PATH / 2)}`.replace(/\p{Cs}/gu, "");
}

/** A mismatch as a report may show it: masked, then shortened around the place where it differs. */
export function printable(pair: Pair, secrets: readonly string[]): JsonDifference {
  const isSecret = isUnderSecretKey(pair);
  const isLong = [pair.first, pair.second].some(
    (side) => typeof side === "string" && side.length > LONGEST_TEXT,
  );
  const at = isLong ? partingPoint(pair, secrets) : 0;
  const show = (value: Json): Json => {
    if (isSecret) return MASK;
    if (typeof value !== "string") return shortenStructure(maskSecrets(value, secrets));
    return excerpt(maskText(value, secrets), at);
  };
  return {
    ...toDifference(pair),
    path: shortenPath(maskText(pair.path, secrets)),
    ...(pair.first !== undefined && { firstValue: show(pair.first) }),
    ...(pair.second !== undefined && { secondValue: show(pair.second) }),
  };
}
