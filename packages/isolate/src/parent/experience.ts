import type { Outcome } from "@toolshape/core";
import { createCrashRecord } from "./crash-record.js";
import type { Attempt, Job } from "./job.js";

/** What a handler has shown so far, and what may be concluded from that. */
export interface Experience {
  /** The job's outcome, or undefined if it must run again, alone. */
  review(job: Job, attempt: Attempt): Outcome | undefined;
  /** Whether a reviewed attempt may have left state half changed, which later calls must not meet. */
  spoilsHost(attempt: Attempt): boolean;
  /** Whether new hosts should find the place of each throw. */
  wantsTrace(): boolean;
  /** How much of its timeout a call gets after other calls, before it is moved to a host of its own. */
  patience(): number;
  /** How many calls may wait side by side, so that even taking turns at one resource makes none late. */
  safeCrowd(): number;
}

const LEAST_PATIENCE = 0.05;
const LARGEST_CROWD = 24;

function describeFault(fault: Outcome, timeoutMs: number): string {
  if (fault.kind !== "crashed") return `gave no answer within ${timeoutMs} ms`;
  return fault.place === undefined ? fault.reason : `${fault.reason} (at ${fault.place})`;
}

export function createExperience(): Experience {
  const crashes = createCrashRecord();
  let wantsTrace = false;
  let hungAlone = false;
  let hungWaiting = false;
  // The largest share of its timeout that an answer has taken.
  let slowest = 0;

  function reviewCrash(job: Job, attempt: Attempt): Outcome | undefined {
    const { outcome, alone, stackless = false, traced } = attempt;
    const needsTrace = stackless && !traced;
    wantsTrace ||= needsTrace;
    if (alone && !needsTrace) crashes.confirm(attempt);
    if (!needsTrace && (alone || crashes.isRoutine(attempt))) return outcome;
    if (alone) job.unplaced = outcome;
    else job.inSequence = attempt;
    return undefined;
  }

  function reviewHang(job: Job, attempt: Attempt): Outcome | undefined {
    const { outcome, alone, cutShort, waiting = false } = attempt;
    hungAlone ||= alone;
    hungWaiting ||= alone && waiting;
    if (alone) return outcome;
    if (!cutShort) job.inSequence = attempt;
    return undefined;
  }

  function reviewAnswer({ inSequence, timeoutMs }: Job, { outcome, ms = 0 }: Attempt): Outcome {
    slowest = Math.max(slowest, ms / timeoutMs);
    if (!inSequence) return outcome;
    crashes.refute(inSequence);
    return { ...outcome, onlyInSequence: describeFault(inSequence.outcome, timeoutMs) };
  }

  return {
    review(job, attempt) {
      if (attempt.outcome.kind === "crashed") return reviewCrash(job, attempt);
      if (job.unplaced) return job.unplaced;
      return attempt.outcome.kind === "timed-out" ? reviewHang(job, attempt) : reviewAnswer(job, attempt);
    },
    spoilsHost: (attempt) => attempt.outcome.kind === "crashed" && !crashes.isRoutine(attempt),
    wantsTrace: () => wantsTrace,
    patience: () => (hungAlone ? Math.min(1, Math.max(LEAST_PATIENCE, 3 * slowest)) : 1),
    safeCrowd: () => (hungWaiting ? Math.min(LARGEST_CROWD, Math.floor(0.5 / slowest)) : 0),
  };
}
