import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";

export type Reply = CallToolResult;

/** A success with one text block. */
export function text(body: string): Reply {
  return { content: [{ type: "text", text: body }] };
}

/** A success whose text block holds JSON. */
export function json(value: unknown): Reply {
  return text(JSON.stringify(value, null, 2));
}

/** A success with structured content, repeated as text for older clients. */
export function structured(value: Record<string, unknown>): Reply {
  return { ...json(value), structuredContent: value };
}

/** A tool error. */
export function failure(message: string): Reply {
  return { ...text(message), isError: true };
}

/** The message of whatever was thrown. */
export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
