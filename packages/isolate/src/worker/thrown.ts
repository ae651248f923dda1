import { inspect } from "node:util";
import type { Ending } from "@toolshape/core";
import { OUT_OF_MEMORY } from "../limits.js";
import { isNativeError, OriginalError, toText } from "./originals.js";
import { placeOf, placesOf } from "./place.js";

type Crash = Extract<Ending, { kind: "crashed" }>;

const LONGEST_REASON = 500;
// V8 gives up on a collection at about our memory limit, and which comes first must not decide the verdict.
const FULL_COLLECTION = /^(?:Map|Set) maximum size exceeded$/;

/** Reads something of the handler's, whose getters and proxies may throw. */
function safely<T>(read: () => T, otherwise: T): T {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

/** Errors from another realm count, and so do objects that only inherit from Error. */
export const isError = (thrown: unknown): thrown is Error =>
  isNativeError(thrown) || safely(() => thrown instanceof OriginalError, false);

const nameOf = (error: Error): string => safely(() => toText(error.name), "Error");
const messageOf = (error: Error): string => safely(() => toText(error.message), "");

function describe(thrown: unknown): string {
  const text = isError(thrown)
    ? `${nameOf(thrown)}: ${messageOf(thrown)}`
    : safely(() => inspect(thrown, { breakLength: Infinity, depth: 1 }), "[unreadable]");
  return text.length > LONGEST_REASON ? `${text.slice(0, LONGEST_REASON)}…` : text;
}

/** The innermost frame of an overflow is wherever the stack ran out. One that repeats is in the recursion. */
function placeOfRecursion(error: Error): string | undefined {
  const places = [...placesOf(error)];
  return places.filter((place, index) => places.indexOf(place) < index).sort()[0] ?? places[0];
}

/** A crash whose reason is `how`, followed by what was thrown. */
export function crashOf(how: string, thrown: unknown): Crash {
  const place = isError(thrown) ? placeOf(thrown) : undefined;
  return { kind: "crashed", reason: `${how} ${describe(thrown)}`, place };
}

/** How a call ended, given that it threw or rejected with `thrown`. */
export function endingOfThrow(thrown: unknown): Extract<Ending, { kind: "crashed" | "threw" }> {
  if (!isError(thrown)) return crashOf("threw a value that is not an Error:", thrown);
  const name = nameOf(thrown);
  const message = messageOf(thrown);
  if (name !== "Error" && message.endsWith("Maximum call stack size exceeded"))
    return { kind: "crashed", reason: "overflowed the stack", place: placeOfRecursion(thrown) };
  if (name === "RangeError" && FULL_COLLECTION.test(message))
    return { kind: "crashed", reason: OUT_OF_MEMORY, place: placeOf(thrown) };
  return { kind: "threw", name, message, place: placeOf(thrown) };
}
