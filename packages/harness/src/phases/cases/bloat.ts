// A tool that keeps all that it is sent may get slower with every case. Fresh state is then cheaper than going on.
import type { Run } from "../../engine/run.js";
import { succeeded } from "../../judging/trial.js";
import type { DamageWatch } from "./damage/watch.js";
import { LAST_WATCH_MS } from "./schedule.js";

// A call counts as slowed once it takes this many times as long as the tool's quickest, and this much longer.
const SLOWED_FACTOR = 3;
const SLOWED_BY_MS = 50;
// One large input is slow by itself, so it takes a row of slowed calls that has cost several starts of the server.
const SHORTEST_ROW = 8;
const STARTS_WASTED = 2;

/** The watch, which also gives a writing tool fresh state when its data has slowed it down. Only for a run on its own copy. */
export function withoutBloat(watch: DamageWatch, { executor, startMs }: Run): DamageWatch {
  let row = { calls: 0, wastedMs: 0 };
  return {
    ...watch,
    async guard(toolRun, send) {
      if (row.calls >= SHORTEST_ROW && row.wastedMs > STARTS_WASTED * startMs) {
        // A restart would hide a crash that follows the last reply.
        await executor.settle(LAST_WATCH_MS);
        await watch.leaveState();
        executor.restart();
        row = { calls: 0, wastedMs: 0 };
      }
      const examined = await watch.guard(toolRun, send);
      if (toolRun.subject.role === "reads" || !examined || !succeeded(examined.trial)) return examined;
      const [ms, quickestMs] = [examined.trial.trace.exchanges.at(-1)?.ms ?? 0, toolRun.callMs()];
      const isSlowed = ms > Math.max(SLOWED_FACTOR * quickestMs, quickestMs + SLOWED_BY_MS);
      row = isSlowed
        ? { calls: row.calls + 1, wastedMs: row.wastedMs + ms - quickestMs }
        : { calls: 0, wastedMs: 0 };
      return examined;
    },
  };
}
