import { type Json, toPointer } from "@toolshape/core";
import { asJson, type Path } from "./json.js";
import type { SchemaNote } from "./note.js";
import type { Node } from "./schema/node.js";
import { readSchema } from "./schema/read.js";
import { createValidator } from "./validation/validator.js";
import type { Search, Spot } from "./values/spot.js";

export interface KnownValues {
  /** Whole inputs that are known to work, which other cases vary. Those that break the schema are ignored. Default: none. */
  examples?: readonly Json[];
  /**
   * Known-good candidates for the place at a JSON pointer, with array items at index 0. The first that fits
   * takes the place of a made-up value. Examples come before it. Default: none.
   */
  suggest?: (path: string) => readonly Json[];
}

/** A schema under test, and what is known about it. */
export interface Subject {
  root: Node;
  /** The valid examples, and the position of each among all that were given. */
  examples: Json[];
  examplePositions: number[];
  search: Search;
  notes(): SchemaNote[];
  note(note: SchemaNote): void;
  /** What Ajv says of a whole input; undefined where it cannot tell in reasonable time. */
  allows(input: Json): boolean | undefined;
  /** Gives the next search at `spot` its own allowance of steps. */
  afresh<T extends Spot>(spot: T): T;
}

const EFFORT_PER_SEARCH = 30_000;
// Once searches that lead nowhere have used this much, the rest get only what a plain value needs.
const EFFORT_PER_SCHEMA = 150_000;
const LEAST_EFFORT = 200;

export function subjectOf(schema: unknown, { examples = [], suggest }: KnownValues): Subject {
  const { root, notes: problems } = readSchema(schema);
  const validator = createValidator();
  const notes = new Map<string, SchemaNote>();
  const note = (one: SchemaNote): void => {
    const key = `${one.schemaPath} ${one.keyword} ${one.message}`;
    if (!notes.has(key)) notes.set(key, one);
  };
  problems.forEach(note);

  const suggested = new Map<string, readonly Json[]>();
  function suggestions(path: Path): readonly Json[] {
    if (!suggest) return [];
    const pointer = toPointer(path);
    if (!suggested.has(pointer)) suggested.set(pointer, asJson(suggest(pointer)) as Json[]);
    return suggested.get(pointer) ?? [];
  }

  const search: Search = { validator, suggestions, effort: EFFORT_PER_SEARCH };
  let wasted = 0;
  function afresh<T extends Spot>(spot: T): T {
    if (search.effort < 0) wasted += EFFORT_PER_SEARCH;
    search.effort = wasted < EFFORT_PER_SCHEMA ? EFFORT_PER_SEARCH : LEAST_EFFORT;
    return spot;
  }

  function allows(input: Json): boolean | undefined {
    const errors = validator.errorsOf(root, input);
    return errors && errors.length === 0;
  }

  const valid = examples.flatMap((example, index) => {
    const value = asJson(example);
    return value !== undefined && allows(value) ? [{ value, position: index + 1 }] : [];
  });
  return {
    root,
    examples: valid.map(({ value }) => value),
    examplePositions: valid.map(({ position }) => position),
    search,
    notes: () => [...notes.values()],
    note,
    allows,
    afresh,
  };
}
