// Says in words what differs between two schemas or two sets of annotations.
import { canonicalJson, isJsonObject, type Json, toPointer, valueAt } from "@toolshape/core";
import { extendPath } from "../path.js";
import { shown } from "./shown.js";

export interface Edit {
  /** Such as `properties.limit.maximum went from 50 to 100`. */
  message: string;
  /** Whether only words for a reader differ. */
  isProse: boolean;
}

const PROSE = ["description", "title"];

const holdsSchemas = (list: readonly Json[]): boolean =>
  list.some((item) => typeof item === "object" && item !== null);

/** The order of `required` or `enum` means nothing. */
function textOf(value: Json | undefined): string | undefined {
  if (value === undefined) return undefined;
  return Array.isArray(value) && !holdsSchemas(value)
    ? JSON.stringify(value.map(canonicalJson).sort())
    : canonicalJson(value);
}

function stepsIn(before: Json | undefined, after: Json | undefined): (string | number)[] | undefined {
  if (isJsonObject(before) && isJsonObject(after))
    return [...new Set([...Object.keys(before), ...Object.keys(after)])].sort();
  const areBranches = Array.isArray(before) && Array.isArray(after) && holdsSchemas(before);
  return areBranches && before.length === after.length ? [...before.keys()] : undefined;
}

/** @param name What to call the whole, and so the start of each message. */
export function editsBetween(
  before: Json | undefined,
  after: Json | undefined,
  name: string,
  key = "",
): Edit[] {
  if (textOf(before) === textOf(after)) return [];
  const steps = stepsIn(before, after);
  if (steps)
    return steps.flatMap((step) => {
      const pointer = toPointer([step]);
      return editsBetween(
        valueAt(before, pointer),
        valueAt(after, pointer),
        extendPath(name, step),
        `${step}`,
      );
    });
  const isProse = PROSE.includes(key) && typeof (before ?? after) === "string";
  if (before === undefined || after === undefined) {
    const what = after === undefined ? "is gone" : isJsonObject(after) ? "is new" : `is now ${shown(after)}`;
    return [{ message: `${name} ${what}`, isProse }];
  }
  return [
    { message: `${name} ${isProse ? "is now" : `went from ${shown(before)} to`} ${shown(after)}`, isProse },
  ];
}
