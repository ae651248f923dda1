import type { Json } from "@toolshape/core";
import type { FuncKeywordDefinition } from "ajv";
import { show } from "../json.js";
import type { Rules } from "../schema/node.js";
import { KEEPS } from "./broken-rules.js";

const MESSAGES: Partial<Record<keyof Rules, (rule: Json) => string>> = {
  enum: (members) => `must be one of ${show(members)}`,
  const: (member) => `must be ${show(member)}`,
  multipleOf: (step) => `must be a multiple of ${step}`,
  minLength: (bound) => `must NOT have fewer than ${bound} characters`,
  maxLength: (bound) => `must NOT have more than ${bound} characters`,
  uniqueItems: () => "must not hold an item twice",
  format: (name) => `must match format "${name}"`,
};

/** In place of Ajv's own, which misjudge decimal steps and keys such as `valueOf`, and are slow on long text. */
export const EXACT_KEYWORDS: FuncKeywordDefinition[] = Object.entries(MESSAGES).map(([keyword, say]) => ({
  keyword,
  errors: false,
  validate: KEEPS[keyword as keyof Rules] as (rule: unknown, value: Json) => boolean,
  error: { message: ({ schema }) => say(schema) },
}));
