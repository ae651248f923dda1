import { childEnvironment, type Determinism, type RunTrace, ToolshapeError } from "@toolshape/core";
import { refuseFlags } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { passedEnvironment } from "../arguments/passed-values.js";
import type { Settings } from "../arguments/settings.js";
import { refuseUsage } from "../arguments/usage-error.js";
import { tell } from "../output/terminal.js";
import { runReset } from "./reset-command.js";

export interface OneRun<Report> {
  report: Report;
  trace: RunTrace;
  secrets: readonly string[];
}

/** Resets and runs; with `--determinism`, does both again and adds the comparison to the first run's report. */
export async function runAsAsked<Report extends { determinism?: Determinism }>(
  invocation: Invocation,
  { determinism, resetCmd, ignorePath: ignorePaths, failOn, env }: Settings,
  signal: AbortSignal,
  run: () => Promise<OneRun<Report>>,
): Promise<Report> {
  const resetAndRun = async (): Promise<OneRun<Report>> => {
    if (resetCmd !== undefined)
      await runReset(resetCmd, childEnvironment({}, passedEnvironment(env)).secrets, signal);
    return run();
  };
  if (!determinism) {
    refuseFlags(invocation, ["ignore-path"], "a run with --determinism");
    if (failOn.has("nondeterminism"))
      refuseUsage("--fail-on nondeterminism has nothing to go by.", "Add --determinism.");
    return (await resetAndRun()).report;
  }

  const { compareRuns, diffJson } = await import("@toolshape/diff");
  // A pattern that cannot be read should fail now, not after two runs.
  diffJson(null, null, { ignorePaths });
  const { report, trace, secrets } = await resetAndRun();
  try {
    const second = signal.aborted ? undefined : await resetAndRun();
    if (!second || signal.aborted) return report;
    const options = {
      reset: resetCmd !== undefined,
      ignorePaths: ignorePaths?.length ? ignorePaths : undefined,
      secrets,
    };
    return { ...report, determinism: compareRuns(trace, second.trace, options) };
  } catch (error) {
    if (!(error instanceof ToolshapeError)) throw error;
    tell(`Determinism was not checked, because the second run could not finish. ${error.message}`);
    return report;
  }
}
