import type { Case } from "@toolshape/core";
import { isMadeUpReply } from "../../execute/made-up.js";
import type { Trial } from "../../judging/trial.js";
import type { PlannedCase } from "../../planning/plan-cases.js";

/** Ends the calls to a property or a tool that keeps costing a restart or a timeout. */
export interface StopRules {
  observe(trial: Trial, position: number): void;
  /** Stops the whole tool. @param reason Follows "Stopped after". */
  stop(reason: string): void;
  allows(planned: PlannedCase): boolean;
  /** Whether enough cases of the same property, earlier in the tool's list, have failed to stop it before this one. */
  isBeyondStop(testCase: Case, position: number): boolean;
  /** Whether the case's property is already known to hang, so that another hang needs no confirmation. */
  hasHung(testCase: Case): boolean;
  /** Whether a crash or hang has come late or needed earlier calls. Tracing one costs many restarts. */
  isCostly(): boolean;
  /** What was stopped, and why. */
  messages(): string[];
}

// How many failures stop one property, and how many stop a tool that has accepted nothing.
const LIMITS = {
  "timed-out": { property: 2, tool: 3, what: "timeouts" },
  crashed: { property: 5, tool: 8, what: "crashes" },
  unanswered: { property: 4, tool: 4, what: "calls without an answer" },
} as const;

const MOST_DELAYED_FAILURES = 3;
const REST_NOT_SENT = "its remaining cases were not sent.";

const propertyOf = ({ random, path }: Case): string =>
  random ? "random inputs" : path || "the input as a whole";

export function createStopRules(): StopRules {
  /** By kind of failure and property, the positions of the cases that failed. */
  const failures = new Map<string, number[]>();
  /** Stops go by position, so the cases that a report holds do not depend on the order of sending. */
  const stops = new Map<string, { after: number; message: string }>();
  const counts = { "timed-out": 0, crashed: 0, unanswered: 0, delayed: 0 };
  let toolStop: string | undefined;
  let hasAccepted = false;

  const isBeyondStop = (testCase: Case, position: number): boolean =>
    position > (stops.get(propertyOf(testCase))?.after ?? position);

  return {
    observe({ testCase, outcome, reply, trace }, position) {
      if (isMadeUpReply(outcome)) return;
      const { kind } = outcome;
      hasAccepted ||= reply.status === "accepted";
      if (kind !== "timed-out" && kind !== "crashed" && kind !== "unanswered") return;
      const { property: most, tool, what } = LIMITS[kind];
      const property = propertyOf(testCase);
      const positions = [...(failures.get(`${kind} ${property}`) ?? []), position].sort((a, b) => a - b);
      failures.set(`${kind} ${property}`, positions);
      const after = positions[most - 1];
      if (after !== undefined && !isBeyondStop(testCase, after))
        stops.set(property, {
          after,
          message: `Stopped testing ${property} after ${most} ${what}; ${REST_NOT_SENT}`,
        });
      if (++counts[kind] >= tool && !hasAccepted) toolStop ??= `${tool} ${what} and no success`;
      if (trace.circumstance && ++counts.delayed >= MOST_DELAYED_FAILURES)
        toolStop ??= `${MOST_DELAYED_FAILURES} crashes or hangs that came late or needed earlier calls`;
    },
    stop(reason) {
      toolStop ??= reason;
    },
    allows: ({ testCase, position }) => toolStop === undefined && !isBeyondStop(testCase, position),
    isBeyondStop,
    isCostly: () => counts.delayed > 0,
    hasHung: (testCase) => failures.has(`timed-out ${propertyOf(testCase)}`),
    messages: () => [
      ...[...stops.values()].map(({ message }) => message),
      ...(toolStop === undefined ? [] : [`Stopped after ${toolStop}; ${REST_NOT_SENT}`]),
    ],
  };
}
