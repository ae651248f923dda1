import { createHook } from "node:async_hooks";
import { DRAIN_LIMIT_MS, WATCH_MS } from "../limits.js";
import { clearTimeout, now, OriginalPromise, setImmediate, setInterval, setTimeout } from "./originals.js";

/** A timer, a socket, a child process: whatever can keep the event loop alive for good. */
interface Resource {
  unref?(): unknown;
  hasRef?(): boolean | undefined;
  // Node has no public way to ask a timer these.
  _destroyed?: boolean;
  _idleTimeout?: number;
}

export interface Leftovers {
  /** Stops every open handle, such as piscina's ports, from keeping the event loop alive. */
  releaseHandles(): void;
  /** Whether anything asynchronous, promises aside, was started since the last drain. */
  exist(): boolean;
  /** Waits for the work that was left running. False if some of it would neither end nor let go. */
  drain(): Promise<boolean>;
  /** Calls `listener` when the event loop next runs empty. */
  whenIdle(listener: () => void): void;
  /** To be called on `beforeExit`. */
  onIdle(): void;
}

const POLL_MS = 25;
const PRUNE_EVERY = 4096;

function release(resources: Resource[]): void {
  for (let index = 0; index < resources.length; index++) resources[index]?.unref?.();
}

function releaseHandles(): void {
  release((process as unknown as { _getActiveHandles(): Resource[] })._getActiveHandles());
}

/** Only an empty event loop proves that a call's work is over: no list of resources shows crypto, zlib or addons. */
export function trackLeftovers(): Leftovers {
  const keepAlive = setInterval(() => {}, 2 ** 30);
  setInterval(onPoll, POLL_MS).unref();
  let resources: Resource[] = [];
  // Handles that outlasted a drain, such as a pool's connections, which later calls may take up again.
  const lasting: Resource[] = [];
  let started = 0;
  let idleListener: (() => void) | undefined;
  let draining: { since: number; released: boolean; end(drained: boolean): void } | undefined;

  createHook({
    init(_id, type, _trigger, resource: Resource) {
      if (type === "PROMISE") return;
      if (++started % PRUNE_EVERY === 0)
        resources = resources.filter(({ _destroyed }) => _destroyed !== true);
      if (typeof resource.unref === "function") resources[resources.length] = resource;
    },
  }).enable();

  /** Timers say when they are due, so those due late cost no wait, and an interval gets one tick. */
  function holdForTimers(): NodeJS.Timeout | undefined {
    let lastDue = 0;
    for (let index = 0; index < resources.length; index++) {
      const timer = resources[index] as Resource;
      if (timer._destroyed !== false || typeof timer._idleTimeout !== "number") continue;
      timer.unref?.();
      if (timer._idleTimeout <= WATCH_MS && timer._idleTimeout > lastDue) lastDue = timer._idleTimeout;
    }
    return lastDue > 0 ? setTimeout(() => {}, lastDue) : undefined;
  }

  function onPoll(): void {
    if (!draining) return;
    const waited = now() - draining.since;
    if (waited <= WATCH_MS) return;
    lasting.push(...resources.filter((resource) => resource._destroyed === undefined && resource.hasRef?.()));
    release(resources);
    releaseHandles();
    // On a machine that stalls, both limits can pass at once, before the timers that are due have run.
    if (waited > DRAIN_LIMIT_MS && draining.released) draining.end(false);
    else draining.released = true;
  }

  function whenIdle(listener: () => void): void {
    idleListener = listener;
    keepAlive.unref();
  }

  return {
    releaseHandles,
    exist: () => started > 0,
    drain: () =>
      new OriginalPromise((resolve) => {
        release(lasting);
        const hold = holdForTimers();
        const end = (drained: boolean): void => {
          clearTimeout(hold);
          release(resources);
          resources = [];
          keepAlive.ref();
          started = 0;
          draining = idleListener = undefined;
          resolve(drained);
        };
        draining = { since: now(), released: false, end };
        whenIdle(() => end(true));
      }),
    whenIdle,
    // Without another turn of the loop the worker would end here.
    onIdle: () => void setImmediate(() => idleListener?.()),
  };
}
