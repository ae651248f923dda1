// Runs the cases of a suite that replay a finding.
import type { FindingOperation, ReplayStatus, Suite, Target } from "@toolshape/core";
import { type Run, withRun } from "../engine/run.js";
import type { TestOptions } from "../options.js";
import { replayFinding } from "../replaying/replay-finding.js";
import { onStateOf } from "../replaying/state.js";
import { unchecked } from "../replaying/status.js";

function toolsNamedBy({ finding, results }: FindingOperation): string[] {
  // What a finding of the protocol phase names may be a resource or a prompt.
  if (finding.protocolCase !== undefined) return [];
  const { steps = [], valueSources = [], upstream = [] } = finding;
  return [finding, ...results, ...steps, ...valueSources, upstream]
    .flat()
    .flatMap(({ toolName }) => toolName ?? []);
}

async function replayCase(
  run: Run,
  operation: FindingOperation,
  timeoutMs: number | undefined,
): Promise<ReplayStatus> {
  const { started, options } = run;
  const { finding, policy } = operation;
  const tools = toolsNamedBy(operation);
  const gone = tools.find(
    (name) => started.kind === "server" && !started.tools.some((tool) => tool.name === name),
  );
  if (gone !== undefined) return unchecked(`the server has no tool ${gone}`);
  // As with any case of a suite, the tools that it names are called, and no others.
  const scope = { ...options.scope, ...(tools.length > 0 && { tools }) };
  const own = { ...run, options: { ...options, scope, policy, timeoutMs: timeoutMs ?? options.timeoutMs } };
  return onStateOf(own, finding, (fresh, copy) => replayFinding(fresh, operation, finding, copy));
}

/** Gives each status by its case's id. Those that an interruption has cut short are missing. */
export async function replayCases(
  target: Target,
  { cases }: Suite,
  options: TestOptions,
): Promise<Map<string, ReplayStatus>> {
  const statuses = new Map<string, ReplayStatus>();
  for (const sandbox of [false, true]) {
    // What was found in the sandbox may destroy data anywhere else.
    const chosen = cases.flatMap(({ id, operation, timeoutMs }) =>
      operation.type === "replayFinding" && Boolean(operation.sandbox || options.sandbox) === sandbox
        ? { id, operation, timeoutMs }
        : [],
    );
    if (chosen.length === 0 || options.signal?.aborted) continue;
    const work = async (run: Run): Promise<void> => {
      for (const { id, operation, timeoutMs } of chosen) {
        const status = await replayCase(run, operation, timeoutMs);
        if (options.signal?.aborted) return;
        statuses.set(id, status);
      }
    };
    await withRun(target, { ...options, sandbox }, work, { stale: true });
  }
  return statuses;
}
