import type { Call, Observation, ServerTarget } from "@toolshape/core";
import { createExecutor } from "./execute/executor.js";
import type { Exchange } from "./execute/scenario.js";
import { usingTarget } from "./execute/using-target.js";
import { accidentIn, failureIn } from "./judging/accident.js";
import { isRejection, replyOf } from "./judging/reply.js";

function observationOf({ call, outcome }: Exchange, protocolVersion: string): Observation {
  const input = call.kind === "tool" ? call.input : undefined;
  const failure = isRejection(outcome) ? failureIn(replyOf(outcome)) : undefined;
  return { outcome, runtimeFault: failure && accidentIn(failure, input, protocolVersion) };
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
    const { tools, identity } = await target.start();
    const { exchanges } = await createExecutor(target, { signal }).run({
      origin: { purpose: "suite" },
      steps: signal?.aborted ? [] : calls.map((call) => ({ call })),
      confirmsFailure: false,
    });
    return {
      toolNames: tools.map(({ name }) => name),
      observations: exchanges.map((exchange) => observationOf(exchange, identity.protocolVersion)),
    };
  });
}
