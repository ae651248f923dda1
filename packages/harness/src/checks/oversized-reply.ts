import { isJsonObject, type Json } from "@toolshape/core";
import { jsonOf, textBlocksOf } from "../judging/reply.js";
import { succeeded } from "../judging/trial.js";
import type { Check } from "./check.js";

const MOST_TOKENS = 25_000;
// Both are on the generous side, so that a reply near the limit is not accused.
const BYTES_PER_TOKEN = 4;
const ENCODED_BYTES_PER_TOKEN = 2;
const ENCODED = /[A-Za-z\d+/]{200,1000}/g;

/** What a client gives to the model as text. Images, audio and blobs are not counted in tokens of text. */
function textFor(result: Json): string {
  if (!isJsonObject(result)) return "";
  const blocks = Array.isArray(result.content) ? result.content : [];
  const resources = blocks.flatMap((block) => (isJsonObject(block) ? (block.resource ?? []) : []));
  const texts = [...textBlocksOf(result), ...textBlocksOf({ content: resources })];
  return texts.length === 0 && result.structuredContent ? jsonOf(result.structuredContent) : texts.join("\n");
}

function tokensIn(text: string): number {
  const rest = text.replace(ENCODED, "");
  return Buffer.byteLength(rest) / BYTES_PER_TOKEN + (text.length - rest.length) / ENCODED_BYTES_PER_TOKEN;
}

export const oversizedReply: Check = {
  name: "oversized-reply",
  description: "The plain input gives more text than clients take",
  remedy: "Give a page at a time, with a small default. Send images and files as blocks of their own type.",
  severity: "warning",
  shrinking: () => undefined,
  needsUntouchedData: true,

  onCall(trial, { quote }) {
    const { testCase, outcome, reply } = trial;
    if (testCase.origin !== "plain" || outcome.kind !== "returned" || !succeeded(trial)) return undefined;
    const tokens = tokensIn(textFor(outcome.value));
    if (tokens <= MOST_TOKENS) return undefined;
    return {
      message: "The plain input gives over 25,000 tokens of text, which clients refuse or cut",
      evidence: `about ${Math.round(tokens / 1000)},000 tokens: ${quote(reply.text)}`,
    };
  },
};
