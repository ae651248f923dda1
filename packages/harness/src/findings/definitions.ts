import { isJsonObject, type Json, type ToolDefinition } from "@toolshape/core";
import type { Redaction } from "./redaction.js";

// A hostile schema may be too deep to write out. No case reaches this far.
const DEEPEST_LEVEL = 200;

/** Only text is masked: the schema of a property named `password` is no secret. */
function masked(value: Json, mask: Redaction["mask"], depth = 0): Json {
  if (typeof value === "string") return mask(value);
  if (typeof value !== "object" || value === null) return value;
  if (depth > DEEPEST_LEVEL) return true;
  if (!isJsonObject(value)) return value.map((item) => masked(item, mask, depth + 1));
  return Object.fromEntries(
    Object.entries(value).map(([key, child]) => [key, masked(child, mask, depth + 1)]),
  );
}

/** The tools' definitions as a report holds them, for a baseline to keep. */
export function definitionsOf(tools: readonly ToolDefinition[], { mask }: Redaction): ToolDefinition[] {
  return tools.map(({ name, description, inputSchema, outputSchema, annotations }) => {
    const maskedAnnotations = annotations && masked(annotations, mask);
    return {
      ...(name !== undefined && { name }),
      ...(description !== undefined && { description: mask(description) }),
      inputSchema: masked(inputSchema ?? true, mask),
      ...(outputSchema !== undefined && { outputSchema: masked(outputSchema, mask) }),
      ...(isJsonObject(maskedAnnotations) && { annotations: maskedAnnotations }),
    };
  });
}
