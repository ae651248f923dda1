import type { Call, Json, Outcome, ValueSource } from "@toolshape/core";
import { type Leaf, mapLeaves } from "../json-walk.js";
import { UNLIKELY_ID } from "../planning/held-back.js";
import { harvest } from "./harvest.js";
import { isReference, phraseOf } from "./names.js";

/** Keeps inputs working on a server whose ids change at each start. */
export interface Rebinder {
  /** The server has started afresh, so what its replies gave before may be gone. */
  forget(): void;
  rebound(call: Call, sources?: readonly ValueSource[]): Promise<Call>;
}

export function createRebinder(send: (call: Call) => Promise<Outcome>): Rebinder {
  /** Undefined while the server that gave the values still runs. */
  let current: { values: Map<Leaf, Leaf>; replies: Map<string, Json> } | undefined;

  // A number such as 1 is also a count or a limit, so it is replaced only where it names something.
  const replaced = (input: Json): Json =>
    mapLeaves(input, (leaf, key) =>
      typeof leaf === "string" || isReference(phraseOf(key)) ? (current?.values.get(leaf) ?? leaf) : leaf,
    );

  return {
    forget() {
      current = { values: new Map(), replies: new Map() };
    },
    async rebound(call, sources = []) {
      if (!current || sources.length === 0 || call.kind !== "tool" || call.input === undefined) return call;
      const { values, replies } = current;
      for (const { toolName, input, key, value, own } of sources) {
        if (values.has(value)) continue;
        if (!replies.has(toolName)) {
          const outcome = await send({ ...call, toolName, input: replaced(input) });
          replies.set(toolName, outcome.kind === "returned" ? outcome.value : null);
        }
        const fresh = harvest(replies.get(toolName) ?? null, toolName).filter(({ full }) => full === key);
        // What this run made is never swapped for an item of a list, which may be the user's.
        const chosen =
          fresh.find((found) => found.value === value) ?? fresh.find((found) => !found.inList || !own);
        // Nor is it sent as it was, if it could not be made again: that id may be the user's by now.
        const nothing = typeof value === "number" ? UNLIKELY_ID : `${UNLIKELY_ID}`;
        values.set(value, chosen?.value ?? (own && key.endsWith(" id") ? nothing : value));
      }
      return { ...call, input: replaced(call.input) };
    },
  };
}
