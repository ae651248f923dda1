// The config's `values`, each of which gives one property for all tools.
import { isJsonObject, type Json, parsePointer } from "@toolshape/core";
import { type Leaf, leavesOf } from "../json-walk.js";
import type { Subject } from "../judging/subject.js";
import type { TestOptions } from "../options.js";
import type { Slot } from "./slots.js";

/** Every input, or part of one, that the user wrote. */
export function usersInputs(options: TestOptions): Json[] {
  const examples = [options, ...Object.values(options.tools ?? {})].flatMap((each) => each.examples ?? []);
  return [...examples, { ...options.values }];
}

export const usersValues = (options: TestOptions): Leaf[] => leavesOf(usersInputs(options));

/** The given value for the property at `path`, at any depth, as a list of one or none. */
export function givenAt({ values = {} }: TestOptions, path: string): Json[] {
  const key = parsePointer(path).at(-1) ?? "";
  return Object.hasOwn(values, key) ? [values[key] ?? null] : [];
}

/** Whether a slot holds what the user gave for it, which no search should replace. */
export function isGiven({ values = {} }: TestOptions, { path, value }: Slot): boolean {
  return parsePointer(path).some(
    (key) => Object.hasOwn(values, key) && leavesOf(values[key]).includes(value),
  );
}

/** A plain input with the optional properties too that are given, or undefined if it lacks none. */
export function withGivenOptionals(
  plain: Json | undefined,
  subject: Subject,
  { values = {} }: TestOptions,
): Json | undefined {
  const { inputSchema, examples, violationsOf } = subject;
  const properties = isJsonObject(inputSchema) ? inputSchema.properties : undefined;
  if (examples.length > 0 || !isJsonObject(plain) || !isJsonObject(properties)) return undefined;
  const added = Object.entries(values).filter(
    ([key, value]) =>
      Object.hasOwn(properties, key) &&
      !Object.hasOwn(plain, key) &&
      violationsOf({ ...plain, [key]: value }).length === 0,
  );
  return added.length > 0 ? { ...plain, ...Object.fromEntries(added) } : undefined;
}
