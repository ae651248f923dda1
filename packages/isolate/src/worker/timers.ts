import { WATCH_MS } from "../limits.js";
import { setTimeout } from "./originals.js";

/** Node has no public way to ask a timer these, or to move it. */
export interface Timer extends NodeJS.Timeout {
  _destroyed: boolean;
  _idleTimeout: number;
}

// A worker that has spent this long waiting for timers starts to fire them early.
const PATIENCE_MS = 1000;
let waitedMs = 0;

export function isPendingTimer(resource: object): resource is Timer {
  const { _destroyed, _idleTimeout } = resource as Partial<Timer>;
  return _destroyed === false && typeof _idleTimeout === "number";
}

/** An interval keeps its period. */
function fireSoon(timer: Timer): void {
  const period = timer._idleTimeout;
  timer._idleTimeout = 1;
  timer.refresh();
  timer._idleTimeout = period;
}

/**
 * Keeps the event loop alive until the timers that are due soon have fired: those due late cost no wait, and an
 * interval gets one tick. `onlyTimers` says that the call left nothing else, which might yet clear one of them.
 */
export function holdForTimers(timers: Timer[], onlyTimers: boolean): NodeJS.Timeout | undefined {
  let last: Timer | undefined;
  let watched = 0;
  for (const timer of timers) {
    timer.unref();
    if (timer._idleTimeout > WATCH_MS) continue;
    watched += 1;
    if (!last || timer._idleTimeout > last._idleTimeout) last = timer;
  }
  if (!last) return undefined;
  const mayHurry = onlyTimers && watched === 1 && waitedMs >= PATIENCE_MS;
  if (mayHurry) fireSoon(last);
  else waitedMs += last._idleTimeout;
  return setTimeout(() => {}, mayHurry ? 1 : last._idleTimeout).ref();
}
