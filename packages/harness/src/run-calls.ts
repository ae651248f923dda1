import type { Call, Observation, ServerTarget } from "@toolshape/core";
import { runLoop } from "./calling/loop.js";
import { usingTarget } from "./calling/using-target.js";
import { isFailure } from "./judging/classify.js";
import { isRejection, textOf } from "./judging/reply.js";
import { runtimeFaultIn } from "./judging/runtime-fault.js";

/**
 * Starts a server, makes `calls` in order on the one connection, and stops it. Later calls may build on
 * earlier ones, so a timeout or a dead server ends the run, with fewer observations than calls.
 */
export function runCalls(
  target: ServerTarget,
  calls: readonly Call[],
  { signal }: { signal?: AbortSignal } = {},
): Promise<{ toolNames: string[]; observations: Observation[] }> {
  return usingTarget(target, signal, async () => {
    const { tools } = await target.start();
    const observations: Observation[] = [];
    const shouldStop = (): boolean => {
      const last = observations.at(-1);
      return signal?.aborted === true || (last !== undefined && isFailure(last.outcome));
    };
    await runLoop(calls, 1, shouldStop, async (call) => {
      const outcome = await target.call(call);
      const input = call.kind === "tool" ? call.input : undefined;
      observations.push({
        outcome,
        runtimeFault: isRejection(outcome) ? runtimeFaultIn(textOf(outcome), input) : undefined,
      });
    });
    return { toolNames: tools.map(({ name }) => name), observations };
  });
}
