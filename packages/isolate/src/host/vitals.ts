import { CALL_MEMORY_MB, IMPORT_MEMORY_MB } from "../limits.js";
import type { OutputTail } from "../output-tail.js";
import { grantedMb } from "../platform.js";
import type { HostReport } from "../protocol.js";

const TICK_MS = 20;
const CPU_WINDOW_MS = 100;
const WAITING_CPU_SHARE = 0.04;
const GROWTH_STEP_MB = 4;

// A hoard of empty Buffers must reach the limit too, but threads and allocators also ask for much that they never use.
const UNWRITTEN_WEIGHT = 1 / 8;

function usedMb(): number {
  const residentMb = process.memoryUsage.rss() / 2 ** 20;
  return residentMb + Math.max(0, grantedMb() - residentMb) * UNWRITTEN_WEIGHT;
}

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** Reports what a stuck worker cannot: its output, its memory, and whether it is working or waiting. */
export function watchVitals(
  tail: OutputTail,
  loaded: Promise<unknown>,
  report: (message: HostReport) => void,
  onOutOfMemory: () => void,
): void {
  let peakMb = usedMb();
  let limitMb = IMPORT_MEMORY_MB;
  void loaded.then(() => {
    limitMb = usedMb() + CALL_MEMORY_MB;
  });
  let output = "";
  setInterval(() => {
    const mb = usedMb();
    if (mb > limitMb) return onOutOfMemory();
    if (mb > peakMb + GROWTH_STEP_MB) {
      report({ type: "grew", mb: mb - peakMb });
      peakMb = mb;
    }
    const text = tail.read();
    if (text !== output) report({ type: "output", text });
    output = text;
  }, TICK_MS);

  let spentMs = cpuMs();
  setInterval(() => {
    const before = spentMs;
    spentMs = cpuMs();
    report({ type: "waiting", waiting: spentMs - before < CPU_WINDOW_MS * WAITING_CPU_SHARE });
  }, CPU_WINDOW_MS);
}
