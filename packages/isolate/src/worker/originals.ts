// Taken before the handler loads, so that a handler which patches a global changes nothing here.
import { types } from "node:util";

export const { parse, stringify } = JSON;
export const { getOwnPropertyDescriptor, is, keys, prototype: objectPrototype } = Object;
export const { apply, ownKeys } = Reflect;
export const { isArray } = Array;
export const { max } = Math;
export const { isMap, isNativeError, isSet, isBoxedPrimitive, isArrayBufferView } = types;
export const { clearTimeout, setImmediate, setInterval, setTimeout } = globalThis;
export const OriginalError = Error;
export const OriginalPromise = Promise;
export const toText = String;

const { bigint: nanoseconds } = process.hrtime;
const { wait } = Atomics;
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));
const toNumber = Number;

export const now = (): number => toNumber(nanoseconds()) / 1e6;

export function sleepForGood(): never {
  for (;;) wait(neverSignalled, 0, 0);
}
