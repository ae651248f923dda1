import type { Classification, Outcome } from "@toolshape/core";
import { isRejection } from "./reply.js";

/** @param mayAccept Whether accepting this input is in order. */
export function classify(outcome: Outcome, mayAccept: boolean): Classification {
  if (outcome.kind === "crashed") return "crash";
  if (outcome.kind === "timed-out") return "hang";
  // A broken envelope, or no answer of the tool's own, accepts nothing either.
  if (isRejection(outcome) || outcome.kind !== "returned") return "safe-reject";
  return mayAccept ? "success" : "unexpected-success";
}
