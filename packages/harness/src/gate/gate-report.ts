import { type Gate, type Note, type RunReport, ToolshapeError } from "@toolshape/core";
import type { OpenBaseline } from "./baseline-file.js";
import { type CoverageOptions, openCoverageFile } from "./coverage-file.js";
import { checkFailOn, type FailOn, gateOf } from "./fail-policy.js";

export interface GateOptions extends CoverageOptions {
  /** The path of a baseline to compare with. It is created if it is missing. Default: none. */
  baseline?: string;
  /** Writes this run to the baseline. Default: false. */
  updateBaseline?: boolean;
  /** Makes a missing baseline an error, and never writes one. Default: false. */
  frozenBaseline?: boolean;
  /** What makes `gate.failed` true. Default: `["error"]`. */
  failOn?: readonly FailOn[];
}

export type Gated<Report> = Report & { gate: Gate };

const OLDER_BASELINE: Note = {
  message:
    "An older toolshape wrote the baseline, so what only this one can find is no regression. Use --update-baseline in a whole run to gate on that too.",
};

function refuseWithoutBaseline(option: string): never {
  throw new ToolshapeError(
    "usage",
    `${option} needs a baseline.`,
    "Add --baseline <file>. The first run creates it.",
  );
}

/** Checks the options and reads the baseline. Undefined where none is wanted. */
async function openWantedBaseline(options: GateOptions): Promise<OpenBaseline | undefined> {
  const { baseline, updateBaseline, frozenBaseline, failOn } = options;
  if (baseline === undefined) {
    if (updateBaseline) refuseWithoutBaseline("--update-baseline");
    if (frozenBaseline) refuseWithoutBaseline("--frozen-baseline");
    if (failOn?.includes("regression")) refuseWithoutBaseline("--fail-on regression");
    return undefined;
  }
  if (typeof baseline !== "string" || baseline === "")
    throw new ToolshapeError(
      "usage",
      "baseline must be the path of a file.",
      'For example, baseline: "toolshape.baseline.json".',
    );
  if (updateBaseline && frozenBaseline)
    throw new ToolshapeError(
      "usage",
      "--update-baseline writes the baseline, and --frozen-baseline forbids that.",
      "Give only one of them.",
    );
  const { openBaseline } = await import("./baseline-file.js");
  return openBaseline(baseline, updateBaseline ? "update" : frozenBaseline ? "frozen" : "compare");
}

/** Checks the options and reads the baseline before a run. Gives the step that judges its report and writes its files. */
export async function openGate(
  options: GateOptions,
): Promise<(report: RunReport) => Promise<Gated<RunReport>>> {
  const { failOn = [] } = options;
  checkFailOn(failOn);
  const baseline = await openWantedBaseline(options);
  const writeCoverage = await openCoverageFile(options.coverage);
  return async (report) => {
    const writeErrors: string[] = [];
    // The findings of a long run must not be lost with a file.
    const keepError = (error: unknown): undefined => {
      if (!(error instanceof ToolshapeError)) throw error;
      writeErrors.push(`${error.message}\n${error.hint}`);
    };
    await writeCoverage(report).catch(keepError);
    const baselineDiff = (await baseline?.write(report).catch(keepError)) ?? baseline?.compare(report);
    const compared = {
      ...report,
      ...(baselineDiff && { baselineDiff, failOn: [...failOn] }),
      ...(baselineDiff?.isOlder && { notes: [...report.notes, OLDER_BASELINE] }),
      ...(writeErrors.length > 0 && { writeErrors }),
    };
    return { ...compared, gate: gateOf(compared, failOn) };
  };
}

/** Adds `baselineDiff` and `gate` to a report that did not come from `testTarget`, such as a merged one. */
export async function gateReport(report: RunReport, options: GateOptions = {}): Promise<Gated<RunReport>> {
  return (await openGate(options))(report);
}
