// Watching exceptions slows a server, and a failed call that nobody watched must be sent again. This weighs the two.

/** A call that got its reply, or missed its deadline. */
export interface EndedCall {
  end: "succeeded" | "failed" | "timed-out";
  ms: number;
  /** How many exceptions were seen. Infinite if there were too many to record, and undefined if none was watched. */
  exceptions: number | undefined;
}

/** Whether a server's exceptions are watched in calls that do not confirm a failure. It holds over all starts. */
export interface WatchPolicy {
  isWanted(): boolean;
  /** Watches from now on, until that has been of no use for a while. Does nothing where watching is very slow. */
  want(): void;
  /** The same, but only its cost ends it. */
  insist(): void;
  observe(call: EndedCall): void;
}

// After two such calls in a row, watching costs less than sending a failed call again would.
const SLOW_CALL_MS = 30;
// Each exception pauses the debugger. A library that throws as it works, as jsdom does, makes a call several times as slow.
const PAUSE_MS = 2;
// About what it costs to start watching again.
const MOST_WASTED_MS = 50;
// Even with no exception, the debugger takes a fifth of a quick server's speed.
const MOST_QUIET_CALLS = 200;

export function createWatchPolicy(): WatchPolicy {
  let isWanted = false;
  let isInsisted = false;
  /** One call alone has wasted more than a new start of watching costs. */
  let isDear = false;
  let hasTimedOut = false;
  let slowCalls = 0;
  /** Both are since the last failure that watching has explained. */
  let [wastedMs, quietCalls] = [0, 0];

  function want(): void {
    [isWanted, wastedMs, quietCalls] = [!isDear, 0, 0];
  }

  function weigh({ end, ms }: EndedCall, exceptions: number): void {
    const costMs = Math.min(ms, exceptions * PAUSE_MS);
    if (exceptions === 0) quietCalls += ms > SLOW_CALL_MS ? 0 : 1;
    else if (end === "failed" && Number.isFinite(exceptions)) [wastedMs, quietCalls] = [0, 0];
    else [wastedMs, isDear] = [wastedMs + costMs, isDear || costMs > MOST_WASTED_MS];
    if (wastedMs > MOST_WASTED_MS || (quietCalls >= MOST_QUIET_CALLS && !isInsisted)) isWanted = false;
  }

  return {
    isWanted: () => isWanted,
    want,
    insist() {
      isInsisted = true;
      want();
    },
    observe(call) {
      slowCalls = call.ms > SLOW_CALL_MS ? slowCalls + 1 : 0;
      // One pause deep in a recursion can outlast a deadline, so a hang is traced with no watching at all.
      if (call.end === "timed-out") [isWanted, hasTimedOut] = [false, true];
      else if (call.exceptions !== undefined) weigh(call, call.exceptions);
      else if (slowCalls === 2 && !hasTimedOut) want();
    },
  };
}
