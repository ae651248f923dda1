import { createHook } from "node:async_hooks";
import { DRAIN_LIMIT_MS, WATCH_MS } from "../limits.js";
import { clearTimeout, now, OriginalPromise, setImmediate, setInterval } from "./originals.js";
import { holdForTimers, isPendingTimer } from "./timers.js";

/** A timer, a socket, a child process: whatever can keep the event loop alive for good. */
interface Resource {
  unref?(): unknown;
  hasRef?(): boolean | undefined;
  /** Only timers and immediates have this. */
  _destroyed?: boolean;
}

export interface Leftovers {
  /** Stops every open handle, such as piscina's ports, from keeping the event loop alive. */
  releaseHandles(): void;
  /** To be called before each call. */
  beginCall(): void;
  /** Whether anything asynchronous, promises aside, was started since the last drain. */
  exist(): boolean;
  /** Waits for the work that was left running. False if some of it would neither end nor let go. */
  drain(): Promise<boolean>;
  /** Ends the drain now, unless there is none or a timer or a handle is still live. Returns whether it did. */
  endDrain(): boolean;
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

const isLive = ({ _destroyed }: Resource): boolean => _destroyed !== true;

function releaseHandles(): void {
  release((process as unknown as { _getActiveHandles(): Resource[] })._getActiveHandles());
}

/**
 * Only an empty event loop proves that a call's work is over: no list of resources shows crypto, zlib or addons.
 * `isBackground` says whether the code now running was started by the import or by an earlier call.
 */
export function trackLeftovers(isBackground: () => boolean): Leftovers {
  const keepAlive = setInterval(() => {}, 2 ** 30);
  setInterval(onPoll, POLL_MS).unref();
  let resources: Resource[] = [];
  // Handles that outlasted a drain, such as a pool's connections, which later calls may take up again.
  const lasting: Resource[] = [];
  let started = 0;
  let onlyTimers = true;
  let idleListener: (() => void) | undefined;
  let draining: { since: number; released: boolean; end(drained: boolean): void } | undefined;

  createHook({
    init(_id, type, _trigger, resource: Resource) {
      if (type === "PROMISE") return;
      // A polling loop would otherwise make every later call wait.
      if (type === "Timeout" && isBackground()) return void resource.unref?.();
      onlyTimers &&= type === "Timeout" || type === "TickObject";
      if (++started % PRUNE_EVERY === 0) resources = resources.filter(isLive);
      if (typeof resource.unref === "function") resources[resources.length] = resource;
    },
  }).enable();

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
    beginCall() {
      onlyTimers = true;
    },
    exist: () => started > 0,
    drain: () =>
      new OriginalPromise((resolve) => {
        release(lasting);
        const hold = started === 0 ? undefined : holdForTimers(resources.filter(isPendingTimer), onlyTimers);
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
    endDrain() {
      if (!draining || resources.some(isLive)) return false;
      draining.end(true);
      return true;
    },
    whenIdle,
    // Without another turn of the loop the worker would end here.
    onIdle() {
      const listener = idleListener;
      setImmediate(() => listener === idleListener && listener?.());
    },
  };
}
