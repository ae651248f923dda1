import type { EarlyFinding, Progress } from "@toolshape/harness";
import { findingText, fitted, statusText, tallyText } from "./progress-text.js";

const REDRAW_MS = 80;
const LOG_MS = 10_000;
const CLEAR_LINE = "\r\u001b[K";

export interface Clock {
  now(): number;
  /** Calls `tick` at this interval, until the function that it gives is called. */
  every(ms: number, tick: () => void): () => void;
}

interface Stream {
  columns?: number;
  write(text: string): unknown;
}

export interface ProgressOptions {
  /** In seconds. */
  maxTime?: number;
  stream?: Stream;
  isTerminal?: boolean;
  clock?: Clock;
}

/** The two callbacks are options of `testTarget`. */
export interface ProgressDisplay {
  onProgress(progress: Progress): void;
  onFinding(finding: EarlyFinding): void;
  close(): void;
}

interface View extends Omit<ProgressDisplay, "onProgress"> {
  intervalMs: number;
  show(status: string, toolName: string | undefined): void;
}

const SYSTEM_CLOCK: Clock = {
  now: () => performance.now(),
  every(ms, tick) {
    const timer = setInterval(tick, ms).unref();
    return () => clearInterval(timer);
  },
};

/** One line that is redrawn, with the findings above it. */
function terminalView(stream: Stream): View {
  let shown = "";
  const fit = (text: string): string => fitted(text, (stream.columns || 80) - 1);
  return {
    intervalMs: REDRAW_MS,
    show(status, toolName) {
      const line = fit(toolName === undefined ? status : `${status}  ${toolName}`);
      if (line !== shown) stream.write(CLEAR_LINE + line);
      shown = line;
    },
    onFinding: (finding) => void stream.write(`${CLEAR_LINE}${fit(findingText(finding))}\n${shown}`),
    close() {
      if (shown !== "") stream.write(CLEAR_LINE);
    },
  };
}

/** A line now and then, for a CI log. */
function logView(stream: Stream): View {
  const fresh: EarlyFinding[] = [];
  let count = 0;
  return {
    intervalMs: LOG_MS,
    show: (status) => void stream.write(`toolshape: ${status}; ${tallyText(count, fresh.splice(0))}\n`),
    onFinding(finding) {
      count++;
      fresh.push(finding);
    },
    close() {},
  };
}

/** Shows on stderr how far a run is. */
export function createProgress({
  maxTime,
  stream = process.stderr,
  isTerminal = process.stderr.isTTY && process.env.TERM !== "dumb",
  clock = SYSTEM_CLOCK,
}: ProgressOptions): ProgressDisplay {
  const view = isTerminal ? terminalView(stream) : logView(stream);
  const startedAt = clock.now();
  let latest: Progress | undefined;
  // The pace is measured from when the total is first known, so that a slow start does not count.
  let paceFrom: { at: number; casesDone: number } | undefined;

  function estimateMs(now: number): number | undefined {
    if (!paceFrom || latest?.caseCount === undefined || latest.casesDone <= paceFrom.casesDone)
      return undefined;
    const msPerCase = (now - paceFrom.at) / (latest.casesDone - paceFrom.casesDone);
    return msPerCase * (latest.caseCount - latest.casesDone);
  }

  // A timer draws, so that the times move on while a call hangs.
  const stopTimer = clock.every(view.intervalMs, () => {
    const now = clock.now();
    const spentMs = now - startedAt;
    const allowedMs = maxTime === undefined ? undefined : maxTime * 1000 - spentMs;
    view.show(statusText(latest, { spentMs, estimateMs: estimateMs(now), allowedMs }), latest?.toolName);
  });
  return {
    onProgress(progress) {
      latest = progress;
      if (progress.caseCount !== undefined) paceFrom ??= { at: clock.now(), casesDone: progress.casesDone };
    },
    onFinding: view.onFinding,
    close() {
      stopTimer();
      view.close();
    },
  };
}
