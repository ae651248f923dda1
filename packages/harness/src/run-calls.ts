import type { Call, Observation, ServerTarget } from "@toolshape/core";
import { createExecutor } from "./execute/executor.js";
import type { Exchange } from "./execute/scenario.js";
import { usingTarget } from "./execute/using-target.js";
import { isRejection, textOf } from "./judging/reply.js";
import { runtimeFaultIn } from "./judging/runtime-fault.js";

function observationOf({ call, outcome }: Exchange): Observation {
  const input = call.kind === "tool" ? call.input : undefined;
  return { outcome, runtimeFault: isRejection(outcome) ? runtimeFaultIn(textOf(outcome), input) : undefined };
}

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
    const { exchanges } = await createExecutor(target, { signal }).run({
      origin: { purpose: "suite" },
      steps: signal?.aborted ? [] : calls.map((call) => ({ call })),
      confirmsFailure: false,
    });
    return { toolNames: tools.map(({ name }) => name), observations: exchanges.map(observationOf) };
  });
}
