import type { Classification, Outcome } from "@toolshape/core";
import { isRejection } from "./reply.js";

export function isFailure(outcome: Outcome): boolean {
  return outcome.kind === "crashed" || outcome.kind === "timed-out";
}

/** @param mayAccept Whether accepting this input is in order. */
export function classify(outcome: Outcome, mayAccept: boolean): Classification {
  if (outcome.kind === "crashed") return "crash";
  if (outcome.kind === "timed-out") return "hang";
  // A broken envelope accepts nothing, and has a check of its own.
  if (isRejection(outcome) || outcome.kind === "malformed") return "safe-reject";
  return mayAccept ? "success" : "unexpected-success";
}
