import { closestName, type Gate, type RunReport, type SuiteReport, ToolshapeError } from "@toolshape/core";

const FAIL_ON = ["error", "warning", "regression", "nondeterminism", "never"] as const;

export type FailOn = (typeof FAIL_ON)[number];

type Report = RunReport | SuiteReport;

const INCONCLUSIVE: Gate = { failed: true, inconclusive: true };

export function checkFailOn(failOn: readonly FailOn[]): void {
  const choices = `Choose from ${FAIL_ON.join(", ")}.`;
  if (!Array.isArray(failOn))
    throw new ToolshapeError("usage", `failOn must be a list, but is ${JSON.stringify(failOn)}.`, choices);
  for (const word of failOn) {
    if (FAIL_ON.includes(word)) continue;
    const meant = closestName(String(word), FAIL_ON);
    throw new ToolshapeError(
      "usage",
      `failOn does not know "${word}".`,
      meant ? `Did you mean ${meant}?` : choices,
    );
  }
  if (failOn.includes("never") && failOn.some((word) => word !== "never"))
    throw new ToolshapeError(
      "usage",
      "--fail-on never cannot go with anything else.",
      "Give never alone, or leave it out.",
    );
}

function failsByItself(report: Report, failOn: readonly FailOn[]): boolean {
  if (report.sessionMisses?.length) return true;
  if ("suite" in report) return report.status !== "passed";
  const { pass, baselineDiff } = report;
  if (!failOn.includes("regression") || failOn.includes("error") || !baselineDiff) return !pass;
  // A baseline that was just written holds all of this run.
  return baselineDiff.hasRegressions && baselineDiff.written === undefined;
}

/** What `failOn` adds to the ways of failing. */
function furtherFailure(report: Report, failOn: readonly FailOn[]): string | undefined {
  if (failOn.includes("nondeterminism")) {
    if (!report.determinism) return "determinism could not be checked";
    if (report.determinism.conclusion === "nondeterministic") return "the two runs differ";
  }
  const warnings =
    "suite" in report ? 0 : report.findings.filter(({ severity }) => severity === "warning").length;
  return failOn.includes("warning") && warnings > 0 ? `${warnings} warning(s)` : undefined;
}

export function gateOf(report: Report, failOn: readonly FailOn[]): Gate {
  if ("interrupted" in report && report.interrupted) return { failed: true };
  if ("writeErrors" in report && report.writeErrors)
    return { failed: true, reason: "a file could not be written" };
  const inconclusive = "suite" in report ? undefined : report.inconclusive && INCONCLUSIVE;
  if (
    inconclusive &&
    "verdict" in report &&
    report.verdict === "inconclusive" &&
    !report.sessionMisses?.length
  )
    return inconclusive;
  if (failOn.includes("never")) return { failed: false };
  if (failsByItself(report, failOn)) return { failed: true };
  // A baseline may excuse every error, but not a run that proves too little.
  if (inconclusive) return inconclusive;
  const reason = furtherFailure(report, failOn);
  return reason === undefined ? { failed: false } : { failed: true, reason };
}
