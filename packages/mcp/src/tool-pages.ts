import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import { malformed } from "./envelope.js";
import type { Rpc } from "./rpc.js";
import { type Answer, LARGEST_MESSAGE } from "./wire.js";

const MOST_PAGES = 2000;

/** Asks the server for every page of its tools, and returns them as one `{ tools }`. */
export async function listAllPages(rpc: Rpc, envelope: JsonObject, timeoutMs: number): Promise<Answer> {
  const pages = new Map<string, Json[]>();
  const cursors = new Set<Json>();
  let params = envelope;
  let size = 0;
  while (cursors.size < MOST_PAGES && size < LARGEST_MESSAGE) {
    const answer = await rpc.request("tools/list", params, timeoutMs);
    if (answer.kind !== "returned") return answer;
    const { tools, nextCursor: cursor } = isJsonObject(answer.value) ? answer.value : ({} as JsonObject);
    if (!Array.isArray(tools))
      return malformed("the tools/list result has no tools array", JSON.stringify(answer.value));

    // The harness lists often, and most lists have one page.
    const isLast = cursor === undefined || cursor === null || cursor === "";
    const text = isLast && pages.size === 0 ? "" : JSON.stringify(tools);
    const goesRound = (tools.length > 0 && pages.has(text)) || cursors.has(cursor ?? null);
    pages.set(text, tools);
    if (isLast || goesRound) return { kind: "returned", value: { tools: [...pages.values()].flat() } };
    cursors.add(cursor);
    size += text.length;
    params = { ...envelope, cursor };
  }
  return malformed("the pages of tools/list do not end", "");
}
