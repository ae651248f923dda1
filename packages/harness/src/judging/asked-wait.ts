import { isJsonObject, type Json, wordsOf } from "@toolshape/core";
import { DURATION, MILLISECONDS } from "../wording/topics.js";
import type { Subject } from "./subject.js";

const BEYOND_ANY_BOUND = 1e9;

/** Whether the input asks a server's tool to take longer than its timeout, within a maximum that the schema sets. */
export function asksToWait(input: Json | undefined, { kind, timeoutMs, violationsOf }: Subject): boolean {
  if (kind === "handler" || !isJsonObject(input)) return false;
  return Object.entries(input).some(([key, value]) => {
    if (typeof value !== "number" || value * 1000 < timeoutMs) return false;
    const words = wordsOf(key).join(" ");
    if (!DURATION.test(words) || (MILLISECONDS.test(words) && value < timeoutMs)) return false;
    return violationsOf(input).length === 0 && violationsOf({ ...input, [key]: BEYOND_ANY_BOUND }).length > 0;
  });
}
