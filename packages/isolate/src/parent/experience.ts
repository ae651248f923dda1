import type { Outcome } from "@toolshape/core";
import type { Attempt, Job } from "./job.js";

/** What a handler has shown so far, and what may be concluded from that. */
export interface Experience {
  /** The job's outcome, or undefined if it must run again, alone. */
  review(job: Job, attempt: Attempt): Outcome | undefined;
  /** Whether new hosts should find the place of each throw. */
  wantsTrace(): boolean;
  /** How much of its timeout a call gets after other calls, before it is moved to a host of its own. */
  patience(): number;
  /** How many calls may wait side by side, so that even taking turns at one resource makes none late. */
  safeCrowd(): number;
}

const LEAST_PATIENCE = 0.05;
const LARGEST_CROWD = 24;

export function createExperience(): Experience {
  // Throws that were seen alone, and that leave the worker sound: the same again needs no second run.
  const provenThrows = new Set<string>();
  let wantsTrace = false;
  let hungAlone = false;
  let hungWaiting = false;
  // The largest share of its timeout that an answer has taken.
  let slowest = 0;

  function reviewCrash(job: Job, attempt: Attempt, reason: string, place?: string): Outcome | undefined {
    const { outcome, alone, spent, stackless, traced } = attempt;
    const cause = stackless ? (place ?? reason) : `${place} ${reason}`;
    const needsTrace = stackless === true && !traced;
    wantsTrace ||= needsTrace;
    if (alone && !needsTrace && !spent) provenThrows.add(cause);
    if (alone ? !needsTrace : !spent && provenThrows.has(cause)) return outcome;
    if (alone) job.unplaced = outcome;
    else job.inSequence = place === undefined ? reason : `${reason} (at ${place})`;
    return undefined;
  }

  function reviewHang(job: Job, { outcome, alone, cutShort, waiting = false }: Attempt): Outcome | undefined {
    hungAlone ||= alone;
    hungWaiting ||= alone && waiting;
    if (alone) return outcome;
    if (!cutShort) job.inSequence = `gave no answer within ${job.timeoutMs} ms`;
    return undefined;
  }

  return {
    review(job, attempt) {
      const { outcome, ms = 0 } = attempt;
      if (outcome.kind === "crashed") return reviewCrash(job, attempt, outcome.reason, outcome.place);
      if (job.unplaced) return job.unplaced;
      if (outcome.kind === "timed-out") return reviewHang(job, attempt);
      slowest = Math.max(slowest, ms / job.timeoutMs);
      return job.inSequence === undefined ? outcome : { ...outcome, onlyInSequence: job.inSequence };
    },
    wantsTrace: () => wantsTrace,
    patience: () => (hungAlone ? Math.min(1, Math.max(LEAST_PATIENCE, 3 * slowest)) : 1),
    safeCrowd: () => (hungWaiting ? Math.min(LARGEST_CROWD, Math.floor(0.5 / slowest)) : 0),
  };
}
