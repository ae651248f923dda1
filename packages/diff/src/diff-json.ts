import type { Json, RunDifference } from "@toolshape/core";
import { hintFor } from "./hint.js";
import { isIgnored, startIgnoring } from "./ignore-pattern.js";
import { mismatches, type Pair } from "./mismatches.js";

/** A place where two values differ. A value is absent where that side has nothing at `path`. */
export interface JsonDifference extends Pick<RunDifference, "firstValue" | "secondValue" | "hint"> {
  /** Reads like `content[0].text.id`, and is empty for the whole value. */
  path: string;
}

/** Options of `diffJson`. */
export interface DiffOptions {
  /** Paths whose values may vary, such as `createdAt` or `content[*].text.id`. Default: none. */
  ignorePaths?: readonly string[];
}

export function toDifference({ path, first, second }: Pair): JsonDifference {
  const hint = hintFor(first, second);
  return {
    path,
    ...(first !== undefined && { firstValue: first }),
    ...(second !== undefined && { secondValue: second }),
    ...(hint && { hint }),
  };
}

/**
 * Every place where two values differ, at any depth and also inside strings that hold a JSON object or array.
 * Key order is ignored and array order counts. Nothing is masked.
 */
export function diffJson(first: Json, second: Json, options: DiffOptions = {}): JsonDifference[] {
  return [...mismatches(first, second, startIgnoring(options.ignorePaths))]
    .filter(({ ignoring }) => !isIgnored(ignoring))
    .map(toDifference);
}
