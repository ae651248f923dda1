import type { Check } from "./check.js";
import { circumstanceOf } from "./circumstance.js";

const LAST_WORDS =
  /^(?:(?:Uncaught )?[\w.]*(?:Error|Exception)(?: \[\w+\])?: |panic: |FATAL ERROR: |thread .* panicked).*/gm;

export const crash: Check = (trial, { subject, quote, signatureOf }) => {
  const { outcome } = trial;
  if (outcome.kind !== "crashed") return undefined;
  const isServer = subject.name !== undefined;
  const lastWords = isServer ? outcome.output?.match(LAST_WORDS)?.at(-1) : undefined;
  const reason = quote(lastWords === undefined ? outcome.reason : `${lastWords} (${outcome.reason})`);
  const what = outcome.loading
    ? "The handler"
    : `The ${isServer ? "server" : "handler"} crashes${circumstanceOf(trial)}:`;
  return {
    check: "crash",
    severity: "error",
    message: `${what} ${reason}`,
    evidence: reason,
    // A bare exit says nothing of its cause, so each property that leads to one stands alone.
    extent: (lastWords ?? outcome.place ?? outcome.loading) === undefined ? "property" : "tool",
    cause: signatureOf(lastWords ?? outcome.reason),
    place: outcome.place,
  };
};
