import type { Json } from "@toolshape/core";
import type { ErrorObject, Options, ValidateFunction } from "ajv";
// Ajv's core and only the keywords that a repaired schema can hold: less to load, and quicker to compile with.
import core from "ajv/dist/core.js";
import applicators from "ajv/dist/vocabularies/applicator/index.js";
import next from "ajv/dist/vocabularies/next.js";
import unevaluated from "ajv/dist/vocabularies/unevaluated/index.js";
import validation from "ajv/dist/vocabularies/validation/index.js";
import { matches } from "../regex/pattern.js";
import { EXACT_KEYWORDS } from "./exact-keywords.js";

export type AjvSchema = boolean | Record<string, unknown>;

/** Errors of `value` against another of the validator's schemas, with paths that start at `instancePath`. */
export type Delegate = (value: Json, instancePath: string) => ErrorObject[];

function delegate(check: Delegate, value: Json, _: unknown, context?: { instancePath: string }): boolean {
  delegate.errors = check(value, context?.instancePath ?? "");
  return delegate.errors.length === 0;
}
delegate.errors = [] as ErrorObject[];

function guardedRegExp(source: string): { test(text: string): boolean; toString(): string } {
  const test = (text: string): boolean => {
    const answer = matches(source, text);
    if (answer === undefined) throw new RangeError("The pattern takes too long on this text.");
    return answer;
  };
  return { test, toString: () => source };
}

const OPTIONS: Options = {
  ownProperties: true,
  strict: false,
  logger: false,
  // Schemas come here repaired, and the meta-schema alone would take longer to compile than most of them.
  meta: false,
  validateSchema: false,
  addUsedSchema: false,
  loopRequired: 8,
  code: {
    optimize: false,
    regExp: Object.assign(guardedRegExp, { code: "guardedRegExp" }),
    // In parentheses, the engine parses a function once rather than twice.
    process: (code) => code.replace(/return (function validate[\s\S]*)$/, "return ($1)"),
  },
};

export interface Mode {
  /** Lists every error in words. Without it, the function is smaller and tells only whether there is one. */
  explains: boolean;
  /** The schema has an `unevaluated*` keyword, for which Ajv must keep track of what it evaluates. */
  tracks: boolean;
}

type Ajv = InstanceType<typeof core.default>;

/** Node gives a CommonJS module's `exports` as the default import, and some bundlers its `exports.default`. */
const defaultOf = <T>(imported: { default: T }): T => imported.default ?? (imported as T);

function createAjv({ explains, tracks }: Mode): Ajv {
  const options = { ...OPTIONS, allErrors: explains, messages: explains, unevaluated: tracks, next: true };
  const ajv = new (defaultOf(core))(options);
  for (const vocabulary of [defaultOf(validation), defaultOf(applicators)(true), defaultOf(next)])
    ajv.addVocabulary(vocabulary);
  for (const definition of EXACT_KEYWORDS)
    ajv.removeKeyword(definition.keyword as string).addKeyword(definition);
  ajv.addKeyword({ keyword: "delegate", validate: delegate, errors: explains });
  return tracks ? ajv.addVocabulary(defaultOf(unevaluated)) : ajv;
}

// An instance is costly to make and holds on to all that it compiles, so each serves for a while.
const COMPILES_PER_INSTANCE = 100;
const instances = new Map<string, { ajv: Ajv; compiles: number }>();

export function compile(schema: AjvSchema, mode: Mode): ValidateFunction {
  const key = `${mode.explains} ${mode.tracks}`;
  const instance = instances.get(key) ?? { ajv: createAjv(mode), compiles: 0 };
  if (++instance.compiles < COMPILES_PER_INSTANCE) instances.set(key, instance);
  else instances.delete(key);
  // Ajv builds no error objects under `if`, which halves the code.
  return instance.ajv.compile(mode.explains ? schema : { if: schema, else: false });
}
