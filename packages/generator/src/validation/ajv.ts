import type { Json, JsonObject } from "@toolshape/core";
import {
  Ajv2020,
  type ErrorObject,
  type FuncKeywordDefinition,
  type Options,
  type ValidateFunction,
} from "ajv/dist/2020.js";
import { hasRepeats, sameJson, show } from "../json.js";
import { matches } from "../regex/pattern.js";
import { hasFormat } from "./formats.js";
import { isMultiple } from "./multiple.js";

export type AjvSchema = boolean | Record<string, unknown>;

/** Errors of `value` against another of the validator's schemas, with paths that start at `instancePath`. */
export type Delegate = (value: Json, instancePath: string) => ErrorObject[];

// In place of Ajv's own, which misjudge decimal steps and keys such as `__proto__` and `valueOf`.
const EXACT_KEYWORDS: Record<
  string,
  [keeps: (rule: never, value: never) => boolean, (rule: never) => string]
> = {
  enum: [
    (members: Json[], value: Json) => members.some((member) => sameJson(member, value)),
    (members) => `must be one of ${show(members)}`,
  ],
  const: [sameJson, (member) => `must be ${show(member)}`],
  multipleOf: [
    (step, value) => typeof value !== "number" || isMultiple(value, step),
    (step) => `must be a multiple of ${step}`,
  ],
  uniqueItems: [
    (unique, value) => !unique || !Array.isArray(value) || !hasRepeats(value),
    () => "must not hold an item twice",
  ],
  format: [hasFormat, (name) => `must match format "${name}"`],
};

const KEYWORDS: FuncKeywordDefinition[] = Object.entries(EXACT_KEYWORDS).map(([keyword, [keeps, say]]) => ({
  keyword,
  errors: false,
  validate: (rule: Json, value: JsonObject) => keeps(rule as never, value as never),
  error: { message: ({ schema }) => say(schema as never) },
}));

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

function createAjv(explains: boolean): Ajv2020 {
  const ajv = new Ajv2020({ ...OPTIONS, allErrors: explains, messages: explains });
  for (const definition of KEYWORDS) ajv.removeKeyword(definition.keyword as string).addKeyword(definition);
  return ajv.addKeyword({ keyword: "delegate", validate: delegate }) as Ajv2020;
}

// An instance is costly to make and holds on to all that it compiles, so each serves for a while.
const COMPILES_PER_INSTANCE = 100;
const instances = new Map<boolean, { ajv: Ajv2020; compiles: number }>();

/** A function that `explains` lists every error in words; one that does not is smaller and stops at the first. */
export function compile(schema: AjvSchema, explains: boolean): ValidateFunction {
  const instance = instances.get(explains) ?? { ajv: createAjv(explains), compiles: 0 };
  if (++instance.compiles < COMPILES_PER_INSTANCE) instances.set(explains, instance);
  else instances.delete(explains);
  // Ajv builds no error objects under `if`, which halves the code.
  return instance.ajv.compile(explains ? schema : { if: schema, else: false });
}
