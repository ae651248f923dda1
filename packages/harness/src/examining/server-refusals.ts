import type { Outcome } from "@toolshape/core";
import type { Executor } from "../execute/executor.js";
import { outcomeOf } from "../execute/scenario.js";
import { fitsFrame, type Marks, marksOf, type Sample } from "../judging/reply-shape.js";
import { lazy } from "../lazy.js";

/** How one server refuses, as its replies to controls have shown. Its tools share one error handler as a rule. */
export interface ServerRefusals {
  /** The reply to a call of `UNKNOWN_TOOL`, which is made at most once. */
  ofUnknownTool(): Promise<Outcome>;
  learn(frame: Marks): void;
  /** Whether a reply has the marks of the refusals that lack `isError`. */
  fits(sample: Sample): boolean;
  /** The same knowledge, for another copy of the server. */
  through(executor: Executor): ServerRefusals;
}

export const UNKNOWN_TOOL = "toolshape_no_such_tool";

const TIMEOUT_MS = 2000;

export function createServerRefusals(executor: Executor, frames = new Map<string, Marks>()): ServerRefusals {
  return {
    through: (other) => createServerRefusals(other, frames),
    ofUnknownTool: lazy(async () => {
      const steps = [
        { call: { kind: "tool", toolName: UNKNOWN_TOOL, input: {}, timeoutMs: TIMEOUT_MS } },
      ] as const;
      return outcomeOf(await executor.run({ origin: { purpose: "control" }, steps, confirmsFailure: false }));
    }),
    learn: (frame) => void frames.set(frame.join(), frame),
    fits(sample) {
      const marks = frames.size > 0 ? marksOf(sample) : [];
      return marks.length > 0 && [...frames.values()].some((frame) => fitsFrame(marks, frame));
    },
  };
}
