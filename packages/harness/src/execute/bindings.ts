import type { Call, Json, Outcome, ValueSource } from "@toolshape/core";
import { type Leaf, mapLeaves } from "../json-walk.js";
import { UNLIKELY_ID } from "../planning/held-back.js";
import { harvest } from "../values/harvest.js";
import { isReference, phraseOf } from "../values/names.js";
import { harvestLoosely } from "../values/prose.js";

/** Keeps inputs working on a server whose ids change: each value from a reply stands for its current one. */
export interface Bindings {
  /** The server has started afresh, so what its replies gave before may be gone. */
  forget(): void;
  /** The call with current values, for which its sources are called again where that is needed. */
  bind(call: Call, sources: readonly ValueSource[]): Promise<Call>;
  /** Takes current values from a new reply of their source. One that the reply lacks stays as it is. */
  renew(sources: readonly ValueSource[], outcome: Outcome): void;
}

function currentValue({ toolName, key, value, own }: ValueSource, outcome: Outcome): Leaf | undefined {
  if (outcome.kind !== "returned") return undefined;
  const loose = own ? [] : harvestLoosely(outcome.value, toolName);
  const found = [...harvest(outcome.value, toolName), ...loose].filter(({ full }) => full === key);
  // What this run made is never swapped for an item of a list, which may be the user's.
  const now =
    found.find((each) => `${each.value}` === `${value}`) ?? found.find(({ inList }) => !inList || !own);
  // Prose gives a number as text, and a property may want text where JSON gave a number.
  if (typeof value === "string") return now && `${now.value}`;
  return now && (Number.isNaN(Number(now.value)) ? now.value : Number(now.value));
}

/** An id that this run made and cannot make again may be the user's by now, so it is not sent as it was. */
function fallbackFor({ key, value, own }: ValueSource): Leaf {
  if (!own || !key.endsWith(" id")) return value;
  return typeof value === "number" ? UNLIKELY_ID : `${UNLIKELY_ID}`;
}

export function createBindings(send: (call: Call) => Promise<Outcome>): Bindings {
  const current = new Map<Leaf, Leaf>();
  const replies = new Map<string, Promise<Outcome>>();
  let hasRestarted = false;

  // A number such as 1 is also a count or a limit, so it is replaced only where it names something.
  const replaced = (input: Json): Json =>
    mapLeaves(input, (leaf, key) =>
      typeof leaf === "string" || isReference(phraseOf(key)) ? (current.get(leaf) ?? leaf) : leaf,
    );

  return {
    forget() {
      hasRestarted = true;
      current.clear();
      replies.clear();
    },
    async bind(call, sources) {
      if (call.kind !== "tool" || call.input === undefined) return call;
      for (const source of hasRestarted ? sources : []) {
        if (current.has(source.value)) continue;
        const { toolName, input } = source;
        const reply = replies.get(toolName) ?? send({ ...call, toolName, input: replaced(input) });
        replies.set(toolName, reply);
        current.set(source.value, currentValue(source, await reply) ?? fallbackFor(source));
      }
      return current.size === 0 ? call : { ...call, input: replaced(call.input) };
    },
    renew(sources, outcome) {
      for (const source of sources) {
        const value = currentValue(source, outcome);
        if (value !== undefined) current.set(source.value, value);
      }
    },
  };
}
