import { LAST_WORDS } from "../wording/runtime-faults.js";
import type { Check } from "./check.js";
import { circumstanceOf, failsAlike } from "./circumstance.js";

export const crash: Check = {
  name: "crash",
  description: "The tool crashed",
  remedy: "Catch the error, and await or handle every promise.",
  severity: "error",
  isFailure: true,
  lateMs: 1000,
  sharesCause: failsAlike,

  onTrace({ outcome, trace }, { subject, quote, signatureOf }) {
    if (outcome.kind !== "crashed") return undefined;
    const lastWords = subject.kind === "server" ? outcome.output?.match(LAST_WORDS)?.at(-1) : undefined;
    const reason = quote(lastWords === undefined ? outcome.reason : `${lastWords} (${outcome.reason})`);
    const what = outcome.loading ? "The handler" : `The ${subject.kind} crashes${circumstanceOf(trace)}:`;
    return {
      message: `${what} ${reason}`,
      evidence: reason,
      // A bare exit says nothing of its cause, so each property that leads to one stands alone.
      extent: (lastWords ?? outcome.place ?? outcome.loading) === undefined ? "property" : "tool",
      cause: signatureOf(lastWords ?? outcome.reason),
      place: outcome.place,
    };
  },

  shrinking({ extent }, { outcome }) {
    // A handler that cannot load crashes whatever the input.
    if (outcome.kind === "crashed" && outcome.loading) return undefined;
    return { attempts: 200, successes: 40, isCostly: true, keepsOtherProperties: extent === "property" };
  },
};
