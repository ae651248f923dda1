import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import { embeddedJson } from "./embedded-json.js";
import { advance, type IgnoreProgress } from "./ignore-pattern.js";
import { extendPath, type Step } from "./path.js";

/** What two values hold at one path. */
export interface Pair {
  path: string;
  first: Json | undefined;
  second: Json | undefined;
  ignoring: IgnoreProgress;
  /** The last step of `path`, and the pair that it was taken from. */
  from?: { step: Step; parent: Pair };
}

type Child = [step: Step, first: Json | undefined, second: Json | undefined];

function own(object: JsonObject, key: string): Json | undefined {
  return Object.hasOwn(object, key) ? object[key] : undefined;
}

/** Undefined unless both are arrays or both are objects. */
function childrenOf(first: Json | undefined, second: Json | undefined): Child[] | undefined {
  if (Array.isArray(first) && Array.isArray(second)) {
    const length = Math.max(first.length, second.length);
    return Array.from({ length }, (_, index) => [index, first[index], second[index]]);
  }
  if (!isJsonObject(first) || !isJsonObject(second)) return undefined;
  const keys = new Set([...Object.keys(first), ...Object.keys(second)]);
  return Array.from(keys, (key) => [key, own(first, key), own(second, key)]);
}

/** The innermost pairs that differ, ignored ones included, in document order. It keeps its own stack, for deep values. */
export function* mismatches(
  first: Json | undefined,
  second: Json | undefined,
  ignoring: IgnoreProgress,
): Generator<Pair> {
  const pending: Pair[] = first === second ? [] : [{ path: "", first, second, ignoring }];
  for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
    const children =
      childrenOf(pair.first, pair.second) ?? childrenOf(embeddedJson(pair.first), embeddedJson(pair.second));
    if (children === undefined) yield pair;
    for (const [step, first, second] of children?.reverse() ?? []) {
      if (first === second) continue;
      pending.push({
        path: extendPath(pair.path, step),
        first,
        second,
        ignoring: advance(pair.ignoring, step),
        from: { step, parent: pair },
      });
    }
  }
}
