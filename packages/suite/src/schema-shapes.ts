import type { JsonObject } from "@toolshape/core";

export const NAME = { type: "string", minLength: 1 };

/** An object with these keys and no others. */
export function object(required: JsonObject, optional: JsonObject = {}): JsonObject {
  return {
    type: "object",
    required: Object.keys(required),
    properties: { ...required, ...optional },
    additionalProperties: false,
  };
}
