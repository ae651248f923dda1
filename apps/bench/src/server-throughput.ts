import { fileURLToPath } from "node:url";
import type { ServerTarget } from "@toolshape/core";
import { type TestOptions, testTarget } from "@toolshape/harness";
import { createServerTarget } from "@toolshape/mcp";
import { type SentCall, timeBareLoop } from "./server-bare-loop.js";

const COMMAND = process.execPath;
const ARGS = [fileURLToPath(new URL("../../examples/dist/sdks/v1-high-level.js", import.meta.url))];

export interface ServerThroughput {
  /** The tool calls that each side made. */
  calls: number;
  barePerSecond: number;
  toolshapePerSecond: number;
  /** toolshape's calls a second, as a share of the bare loop's. */
  ratio: number;
}

export interface ServerThroughputOptions extends Pick<TestOptions, "phases" | "instrument"> {
  /** Random cases for each tool, on top of the generated ones. Default: 2,000. */
  fuzz?: number;
  /** How often to measure; the round with the median ratio is returned. Default: 5. */
  rounds?: number;
}

/** Times a whole run from the server's first start to its last stop, so making cases and judging both count. */
async function timeRun(options: TestOptions): Promise<{ calls: SentCall[]; ms: number }> {
  const calls: SentCall[] = [];
  let began: number | undefined;
  let stoppingMs = 0;
  const watched = (target: ServerTarget): ServerTarget => ({
    ...target,
    withLauncher: (launcher) => watched(target.withLauncher?.(launcher) ?? target),
    async start() {
      const info = await target.start();
      began ??= performance.now();
      return info;
    },
    call(call) {
      if (call.kind === "tool") calls.push({ name: call.toolName, arguments: call.input });
      return target.call(call);
    },
    async stop() {
      const asked = performance.now();
      await target.stop();
      if (began !== undefined) stoppingMs += performance.now() - asked;
    },
  });
  const target = watched(createServerTarget({ command: COMMAND, args: ARGS }));
  await testTarget(target, options);
  return { calls, ms: performance.now() - (began ?? Number.NaN) - stoppingMs };
}

/** Compares a run against a bare loop that sends the same inputs to the same SDK 1.x server. */
export async function measureServerThroughput({
  fuzz = 2000,
  rounds = 5,
  ...options
}: ServerThroughputOptions = {}): Promise<ServerThroughput> {
  const measured: ServerThroughput[] = [];
  for (let round = 0; round < rounds; round++) {
    const { calls, ms } = await timeRun({ ...options, fuzz: { count: fuzz, seed: 1 } });
    const bareMs = await timeBareLoop(COMMAND, ARGS, calls);
    measured.push({
      calls: calls.length,
      barePerSecond: (1000 * calls.length) / bareMs,
      toolshapePerSecond: (1000 * calls.length) / ms,
      ratio: bareMs / ms,
    });
  }
  const median = measured.sort((a, b) => a.ratio - b.ratio)[Math.floor(rounds / 2)];
  if (!median) throw new RangeError(`rounds must be at least 1, and is ${rounds}.`);
  return median;
}
