import {
  type Json,
  type Observation,
  type Suite,
  type SuiteReport,
  type Target,
  ToolshapeError,
} from "@toolshape/core";
import { knownSecrets } from "../findings/known-secrets.js";
import type { GateOptions } from "../gate/gate-report.js";
import type { SessionOptions } from "../gate/session-misses.js";
import type { TestOptions } from "../options.js";
import { type RepeatOptions, repeatRun } from "../repeat/repeat.js";
import { runCalls } from "../run-calls.js";
import { openState } from "../state/open-state.js";
import { usersInputs } from "../values/given-values.js";
import { replayCases } from "./replay-cases.js";

export interface SuiteOptions
  extends Pick<GateOptions, "failOn">,
    RepeatOptions,
    SessionOptions,
    Pick<TestOptions, "setup"> {
  /** The deadline of a case that sets none. Default: the suite's `defaultTimeoutMs`, else 10,000. */
  timeoutMs?: number;
  /** For the cases that replay a finding, the options of `replayFindings`. Default: none. */
  replay?: TestOptions;
  /** Ends the run early; the report then holds what is known. */
  signal?: AbortSignal;
}

/** Refuses a handler's finding for a server, and any other case for a handler. */
export function checkFits({ kind }: Target, { name, cases }: Suite): void {
  const misfit = cases.find(({ operation }) => "schema" in operation !== (kind === "handler"));
  if (!misfit) return;
  throw new ToolshapeError(
    "usage",
    `The case ${misfit.id} of the suite "${name}" is not for a ${kind}.`,
    "Test a handler's findings in a command of their own: toolshape test <suite> <handler>",
  );
}

export function inputsOf({ cases }: Suite): Json[] {
  return cases.flatMap(({ operation }) => ("input" in operation ? [operation.input] : []));
}

/**
 * Makes a suite's calls on one connection, then replays its findings. With `determinism`, does both twice.
 * @param inputs Those whose secrets are masked. A reply may repeat what another suite has sent.
 */
export async function judgedRun(
  target: Target,
  suite: Suite,
  options: SuiteOptions,
  inputs = inputsOf(suite),
): Promise<SuiteReport> {
  const { timeoutMs, signal, sandbox, resetCmd, setup = [], replay = {} } = options;
  // Loaded only now, so that a run of generated cases does not pay for it.
  const { judgeSuite, suiteCalls, traceSuite } = await import("@toolshape/suite");
  const calls = suiteCalls(suite, { timeoutMs });
  const secrets = knownSecrets(target, [
    ...inputs,
    ...setup.map(({ input }) => input),
    ...usersInputs(replay),
  ]);
  const replayOptions = {
    ...replay,
    sandbox,
    resetCmd,
    setup,
    signal,
    timeoutMs: timeoutMs ?? suite.defaultTimeoutMs ?? replay.timeoutMs,
  };

  async function makeCalls(): Promise<{ toolNames?: string[]; observations: Observation[] }> {
    if (target.kind === "handler" || calls.length === 0) return { observations: [] };
    const state = await openState(target, { sandbox, setup });
    return runCalls(state.target, calls, { signal }).finally(state.close);
  }

  return repeatRun(target, { ...options, secrets }, async () => {
    const { toolNames, observations } = await makeCalls();
    const replays = await replayCases(target, suite, replayOptions);
    return {
      report: judgeSuite(suite, observations, { secrets, replays, interrupted: signal?.aborted }),
      trace: { ...traceSuite(suite, observations, replays), toolNames },
    };
  });
}
