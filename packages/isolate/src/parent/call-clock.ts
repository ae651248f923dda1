import { DRAIN_LIMIT_MS, IMPORT_LIMIT_MS } from "../limits.js";
import { createDeadline } from "./deadline.js";

/** Decides when a worker has been silent for too long. It starts with the time that an import gets. */
export interface CallClock {
  /** A batch is on its way to the worker. */
  awaitStart(timeoutMs: number): void;
  /** A call begins, and gets `share` of its timeout. */
  start(timeoutMs: number, share: number): void;
  /** The call has answered, and the work that it left is running. */
  awaitDrain(): void;
  noteGrowth(mb: number): void;
  stop(): void;
}

// The worker times an answer exactly. This clock is for no answer, so it can allow for the pipe.
const SLACK_MS = 50;
// For the steps around a call, which take long only if the worker is stuck.
const STUCK_MS = 2000;
// A call that is filling memory gets time to reach the limit, so that its verdict is the same on a slow machine.
// The more it holds, the longer it may pause between one rise and the next, to collect garbage or to rehash.
const PAUSE_MS_PER_MB = 20;
const LONGEST_PAUSE_MS = 5000;
const LONGEST_GRACE_MS = 30_000;

export function startCallClock(onExpiry: (cutShort: boolean) => void): CallClock {
  let cutShort = false;
  let grewMb = 0;
  let graceEndsAt = 0;
  let dueAt = 0;
  const deadline = createDeadline(() => {
    const graceMs = Math.min(graceEndsAt, dueAt + LONGEST_GRACE_MS) - performance.now();
    if (graceMs > 0) deadline.set(graceMs);
    else onExpiry(cutShort);
  });

  function restart(ms: number, isCutShort = false): void {
    cutShort = isCutShort;
    grewMb = graceEndsAt = 0;
    dueAt = performance.now() + ms;
    deadline.set(ms);
  }

  restart(IMPORT_LIMIT_MS);
  return {
    awaitStart: (timeoutMs) => restart(timeoutMs + STUCK_MS),
    start: (timeoutMs, share) => restart(timeoutMs * share + SLACK_MS, share < 1),
    awaitDrain: () => restart(DRAIN_LIMIT_MS + STUCK_MS),
    noteGrowth(mb) {
      grewMb += mb;
      graceEndsAt = performance.now() + Math.min(grewMb * PAUSE_MS_PER_MB, LONGEST_PAUSE_MS);
    },
    stop: deadline.clear,
  };
}
