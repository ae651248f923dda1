import type { Json } from "@toolshape/core";
import type { CodeKeywordDefinition } from "ajv";
import { _ } from "ajv/dist/compile/codegen/index.js";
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
export const EXACT_KEYWORDS: CodeKeywordDefinition[] = Object.entries(MESSAGES).map(([keyword, say]) => ({
  keyword,
  // A bare call: the code that Ajv writes for a `validate` function is several times as long.
  code(context) {
    const keeps = context.gen.scopeValue("keyword", { ref: KEEPS[keyword as keyof Rules] });
    context.pass(_`${keeps}(${context.schemaCode}, ${context.data})`);
  },
  error: { message: ({ schema }) => say(schema) },
}));
