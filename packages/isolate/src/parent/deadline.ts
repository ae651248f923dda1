export interface Deadline {
  /** Expires `ms` from now, in place of any earlier setting. */
  set(ms: number): void;
  clear(): void;
}

const LONGEST_TIMER_MS = 2 ** 31 - 1;

/** A timer that is cheap to move, and that lets the reports already in a pipe arrive before it expires. */
export function createDeadline(onExpiry: () => void): Deadline {
  let dueAt = Infinity;
  let wakesAt = Infinity;
  let timer: NodeJS.Timeout | undefined;

  function arm(): void {
    clearTimeout(timer);
    wakesAt = dueAt;
    if (dueAt === Infinity) return;
    timer = setTimeout(wake, Math.min(Math.max(dueAt - performance.now(), 1), LONGEST_TIMER_MS)).unref();
  }

  function wake(): void {
    const wokeAt = performance.now();
    setImmediate(() => {
      const expired = dueAt <= wokeAt;
      if (expired) dueAt = Infinity;
      arm();
      if (expired) onExpiry();
    });
  }

  return {
    set(ms) {
      dueAt = performance.now() + ms;
      if (dueAt < wakesAt) arm();
    },
    clear() {
      dueAt = Infinity;
      arm();
    },
  };
}
