import type { Check } from "./check.js";
import { circumstanceOf } from "./circumstance.js";

export const hang: Check = (trial, { subject }) => {
  if (trial.outcome.kind !== "timed-out" || trial.outcome.progressing) return undefined;
  return {
    check: "hang",
    severity: "error",
    message: `The ${subject.name === undefined ? "handler" : "server"} hangs${circumstanceOf(trial)}: ${trial.reply.text}`,
    evidence: trial.reply.text,
    extent: "property",
    remedy: "If this input just needs more time, raise --timeout.",
  };
};
