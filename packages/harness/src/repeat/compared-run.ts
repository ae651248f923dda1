import type { RunReport, Target } from "@toolshape/core";
import { runOnce } from "../engine/run-once.js";
import type { Progress, TestOptions } from "../options.js";
import type { TracedRun } from "./repeat.js";
import { createTracer } from "./trace.js";

/** Counts the cases of both runs, so that progress does not reach its end halfway. */
function overBothRuns(progress: Progress, isSecond: boolean): Progress {
  const { casesDone, caseCount } = progress;
  if (caseCount === undefined) return progress;
  return { ...progress, casesDone: casesDone + (isSecond ? caseCount : 0), caseCount: 2 * caseCount };
}

/** One of the two runs that `determinism` compares. */
export async function comparedRun(
  target: Target,
  options: TestOptions,
  isSecond: boolean,
): Promise<TracedRun<RunReport>> {
  const { workers, maxTime, onEvent, onProgress, onFinding } = options;
  const tracer = createTracer();
  const report = await runOnce(target, {
    ...options,
    // Calls in flight would reach a server in another order each time.
    workers: workers ?? (target.kind === "server" ? 1 : undefined),
    maxTime: maxTime && maxTime / 2,
    onEvent(event) {
      tracer.observe(event);
      onEvent?.(event);
    },
    onProgress: onProgress && ((progress) => onProgress(overBothRuns(progress, isSecond))),
    // The report holds only the first run's findings.
    onFinding: isSecond ? undefined : onFinding,
  });
  return { report, trace: tracer.trace(), outOfTime: report.outOfTime };
}
