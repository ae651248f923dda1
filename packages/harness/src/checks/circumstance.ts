import type { Trial } from "../judging/trial.js";

const WORDS: Record<NonNullable<Trial["circumstance"]>, string> = {
  "after-reply": " just after it replies",
  "needs-earlier-calls": " on this input, but only after the calls before it",
  unconfirmed: " at this call, which could not be confirmed alone",
};

/** When a crash or hang shows, as the end of a sentence. */
export function circumstanceOf({ circumstance }: Trial): string {
  return circumstance ? WORDS[circumstance] : "";
}
