import type { Case } from "@toolshape/core";
import type { Trial } from "../judging/trial.js";

/** Ends the calls to a property or a tool that keeps costing a restart or a timeout. */
export interface StopRules {
  observe(trial: Trial): void;
  allows(testCase: Case): boolean;
  /** Whether the case's property is already known to hang, so that another hang needs no confirmation. */
  hasHung(testCase: Case): boolean;
}

const LIMITS = {
  "timed-out": { property: 2, tool: 3, what: "timeouts" },
  crashed: { property: 5, tool: 8, what: "crashes" },
  unanswered: { property: 4, tool: 4, what: "calls without an answer" },
} as const;

const MOST_DELAYED_FAILURES = 3;

const placeOf = ({ random, path }: Case): string =>
  random ? "random inputs" : path || "the input as a whole";

export function createStopRules(onStop: (message: string) => void): StopRules {
  const counts = new Map<string, number>();
  const stoppedPlaces = new Set<string>();
  let toolStopped = false;
  let hasAccepted = false;
  const bump = (key: string): number => counts.set(key, (counts.get(key) ?? 0) + 1).get(key) ?? 0;
  const stopTool = (reason: string): void => {
    if (!toolStopped) onStop(`Stopped after ${reason}; its remaining cases were not sent.`);
    toolStopped = true;
  };

  return {
    observe({ testCase, outcome, reply, circumstance }) {
      hasAccepted ||= reply.stance === "accepted";
      if (outcome.kind !== "timed-out" && outcome.kind !== "crashed" && outcome.kind !== "unanswered") return;
      const { property, tool, what } = LIMITS[outcome.kind];
      const place = placeOf(testCase);
      if (bump(`${outcome.kind} ${place}`) === property) {
        stoppedPlaces.add(place);
        onStop(`Stopped testing ${place} after ${property} ${what}; its remaining cases were not sent.`);
      }
      if (bump(outcome.kind) >= tool && !hasAccepted) stopTool(`${tool} ${what} and no success`);
      if (circumstance && bump("delayed") >= MOST_DELAYED_FAILURES)
        stopTool(`${MOST_DELAYED_FAILURES} crashes or hangs that came late or needed earlier calls`);
    },
    allows: (testCase) => !toolStopped && !stoppedPlaces.has(placeOf(testCase)),
    hasHung: (testCase) => counts.has(`timed-out ${placeOf(testCase)}`),
  };
}
