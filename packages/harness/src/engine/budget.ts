/** The time that a run may take. */
export interface Budget {
  /** Aborts when the user interrupts the run, or its time is up. */
  readonly signal: AbortSignal;
  /** Gives a part of the work `share` of the time that is left. The function tells when that is used up. */
  allot(share: number): () => boolean;
  leftMs(): number;
  isTimeUp(): boolean;
  close(): void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** @param deadline On the clock of `performance.now()`; Infinity for none. */
export function createBudget(deadline: number, interruption: AbortSignal | undefined): Budget {
  const ending = new AbortController();
  const end = (): void => ending.abort();
  const leftMs = (): number => deadline - performance.now();
  const timer = leftMs() < LONGEST_TIMER_MS ? setTimeout(end, Math.max(0, leftMs())) : undefined;
  interruption?.addEventListener("abort", end);
  if (interruption?.aborted) end();
  return {
    signal: ending.signal,
    allot(share) {
      if (timer === undefined) return () => ending.signal.aborted;
      const until = performance.now() + share * leftMs();
      return () => ending.signal.aborted || performance.now() >= until;
    },
    leftMs,
    isTimeUp: () => ending.signal.aborted && !interruption?.aborted,
    close() {
      clearTimeout(timer);
      interruption?.removeEventListener("abort", end);
    },
  };
}
