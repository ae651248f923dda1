import { mapAround } from "../judging/property-description.js";
import type { Check } from "./check.js";
import { circumstanceOf, failsAlike, nameOfKind } from "./circumstance.js";

export const hang: Check = {
  name: "hang",
  description: "The tool did not answer in time",
  remedy: "Bound loops and patterns. If this input just needs more time, raise --timeout.",
  severity: "error",
  extent: "property",
  isFailure: true,
  lateMs: 1000,
  sharesCause: failsAlike,
  isShared: ({ findings }) => findings > 1,
  shrinking: () => ({ attempts: 20, successes: 2, isCostly: true, keepsOtherProperties: true }),

  onTrace({ outcome, trace, reply, testCase }, { subject }) {
    if (outcome.kind !== "timed-out" || outcome.progressing) return undefined;
    // The keys of a map are made up, so they are all one place.
    const map = mapAround(subject.inputSchema, testCase.path);
    return {
      message: `The ${nameOfKind(subject)} hangs${circumstanceOf(trace)}: ${reply.text}`,
      evidence: reply.text,
      sharedCause: map && `${subject.name} ${map}`,
      site: outcome.inside?.stoppedAt,
    };
  },
};
