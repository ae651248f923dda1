import type { Disturbance } from "../../execute/crowd.js";
import type { Subject } from "../../judging/subject.js";

/** How many calls a server gets at once. */
export interface Pace {
  widthFor(tool: { subject: Subject; caseCount: number }): number;
  /** Takes in how long a call took that was sent alone. */
  observe(subject: Subject, ms: number): void;
  /** Sends one call at a time from now on: to this tool if the reason is `ambiguous`, and else to all. */
  slowDown(subject: Subject, reason: Disturbance | "differs"): void;
  /** Why the server gets one call at a time, if it would else have got more. */
  message(): string | undefined;
}

const DEFAULT_WIDTH = 8;
// Below this, a crowd saves less than sorting it out costs.
const SLOW_MS = 10;
const FEWEST_SLOW_CALLS = 3;
// This many, as with --fuzz, make even a quick tool slow to test.
const MANY_CASES = 1000;

const REASONS = {
  "rate-limit": "it has a rate limit",
  overload: "it crashed or hung with several in flight, and not with the same calls one by one",
  differs: "it answers differently with several in flight",
};

export function createPace(workers: number | undefined, isLocal: boolean): Pace {
  const most = workers ?? (isLocal ? DEFAULT_WIDTH : 1);
  const slowCalls = new Map<string | undefined, { count: number; totalMs: number }>();
  const oneAtATime = new Set<string | undefined>();
  let reasonToSlow: string | undefined;
  let hasCrowded = false;

  return {
    widthFor({ subject: { name, role, timeoutMs }, caseCount }) {
      if (role !== "reads" || reasonToSlow !== undefined || oneAtATime.has(name)) return 1;
      const { count = 0, totalMs = 0 } = slowCalls.get(name) ?? {};
      if (workers === undefined && count < FEWEST_SLOW_CALLS && caseCount < MANY_CASES) return 1;
      // A server may work through a crowd one by one, and the last call must still meet its deadline.
      const inTime = count === 0 ? most : Math.floor((0.8 * timeoutMs * count) / totalMs);
      const width = Math.max(1, Math.min(most, inTime));
      hasCrowded ||= width > 1;
      return width;
    },
    observe({ name }, ms) {
      if (ms < SLOW_MS) return;
      const { count = 0, totalMs = 0 } = slowCalls.get(name) ?? {};
      slowCalls.set(name, { count: count + 1, totalMs: totalMs + ms });
    },
    slowDown({ name }, reason) {
      if (reason === "ambiguous") oneAtATime.add(name);
      else reasonToSlow ??= REASONS[reason];
    },
    message: () =>
      hasCrowded && reasonToSlow !== undefined
        ? `The server got one call at a time from part way on, since ${reasonToSlow}.`
        : undefined,
  };
}
