import { type Suite, type SuiteReport, type Target, ToolshapeError } from "@toolshape/core";
import { knownSecrets } from "./findings/known-secrets.js";
import { checkFailOn, gateOf } from "./gate/fail-policy.js";
import type { Gated } from "./gate/gate-report.js";
import { sessionMissesOf } from "./gate/session-misses.js";
import { type FileReport, joinReports } from "./suites/join-reports.js";
import { checkFits, inputsOf, judgedRun, type SuiteOptions } from "./suites/judged-run.js";

function gated(judged: SuiteReport, options: SuiteOptions): Gated<SuiteReport> {
  const report = { ...judged, ...sessionMissesOf(options) };
  if (report.sessionMisses && report.status === "passed") report.status = "failed";
  const couldNotTest = report.suites?.some(({ error }) => error !== undefined);
  const gate = couldNotTest
    ? ({ failed: true, inconclusive: true } as const)
    : gateOf(report, options.failOn ?? []);
  return { ...report, gate };
}

/** Runs a suite, as `parseSuite` gives it. The target is stopped afterwards. */
export async function runSuite(
  target: Target,
  suite: Suite,
  options: SuiteOptions = {},
): Promise<Gated<SuiteReport>> {
  checkFailOn(options.failOn ?? []);
  checkFits(target, suite);
  return gated(await judgedRun(target, suite, options), options);
}

/**
 * Runs each suite on a new start of the target, and gives one report. The target is stopped afterwards.
 * @param suites Each suite, by the name of its file.
 */
export async function runSuites(
  target: Target,
  suites: ReadonlyMap<string, Suite>,
  options: SuiteOptions = {},
): Promise<Gated<SuiteReport>> {
  const { failOn = [], signal } = options;
  checkFailOn(failOn);
  if (suites.size === 0) throw new ToolshapeError("usage", "There is no suite to run.", "Give at least one.");
  for (const suite of suites.values()) checkFits(target, suite);
  const { judgeSuite } = await import("@toolshape/suite");
  const inputs = [...suites.values()].flatMap(inputsOf);
  const secrets = knownSecrets(target, inputs);
  const notRun = (suite: Suite): SuiteReport => judgeSuite(suite, [], { secrets });

  const parts: FileReport[] = [];
  for (const [file, suite] of suites) {
    const isFirst = parts.length === 0;
    try {
      const isSkipped = !isFirst && signal?.aborted;
      if (!isFirst && !isSkipped && target.kind === "handler") await target.restart?.();
      parts.push({
        file,
        report: isSkipped ? notRun(suite) : await judgedRun(target, suite, options, inputs),
      });
    } catch (error) {
      // The verdicts of the earlier suites are not lost.
      if (isFirst || !(error instanceof ToolshapeError)) throw error;
      parts.push({
        file,
        report: notRun(suite),
        error: signal?.aborted ? undefined : `${error.message}\n${error.hint}`,
      });
    }
  }
  return gated(joinReports(parts, signal?.aborted ?? false), options);
}
