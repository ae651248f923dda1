import { type Gate, type RunReport, ToolshapeError } from "@toolshape/core";
import { type CoverageOptions, openCoverageFile } from "./coverage-file.js";
import { checkFailOn, type FailOn, gateOf } from "./fail-policy.js";

export interface GateOptions extends CoverageOptions {
  /** The path of a baseline to compare with. It is created if it is missing. Default: none. */
  baseline?: string;
  /** Writes this run to the baseline. Default: false. */
  updateBaseline?: boolean;
  /** What makes `gate.failed` true. Default: `["error"]`. */
  failOn?: readonly FailOn[];
}

export type Gated<Report> = Report & { gate: Gate };

function refuseWithoutBaseline(option: string): never {
  throw new ToolshapeError(
    "usage",
    `${option} needs a baseline.`,
    "Add --baseline <file>. The first run creates it.",
  );
}

async function openJudge({
  baseline,
  updateBaseline = false,
  failOn = [],
}: GateOptions): Promise<(report: RunReport) => Gated<RunReport>> {
  checkFailOn(failOn);
  if (baseline === undefined) {
    if (updateBaseline) refuseWithoutBaseline("--update-baseline");
    if (failOn.includes("regression")) refuseWithoutBaseline("--fail-on regression");
    return (report) => ({ ...report, gate: gateOf(report, failOn) });
  }
  if (typeof baseline !== "string" || baseline === "")
    throw new ToolshapeError(
      "usage",
      "baseline must be the path of a file.",
      'For example, baseline: "toolshape.baseline.json".',
    );
  const { openBaseline } = await import("./baseline-file.js");
  const compare = await openBaseline(baseline, updateBaseline);
  return (report) => {
    const baselineDiff = compare(report);
    const compared = { ...report, ...(baselineDiff && { baselineDiff, failOn: [...failOn] }) };
    return { ...compared, gate: gateOf(compared, failOn) };
  };
}

/** Checks the options and reads the baseline before a run. Gives the step that judges its report and writes its files. */
export async function openGate(options: GateOptions): Promise<(report: RunReport) => Gated<RunReport>> {
  const judge = await openJudge(options);
  const writeCoverage = await openCoverageFile(options.coverage);
  return (report) => {
    writeCoverage(report);
    return judge(report);
  };
}

/** Adds `baselineDiff` and `gate` to a report that did not come from `testTarget`, such as a merged one. */
export async function gateReport(report: RunReport, options: GateOptions = {}): Promise<Gated<RunReport>> {
  return (await openGate(options))(report);
}
