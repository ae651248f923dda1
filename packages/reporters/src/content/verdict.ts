import type { BaselineDiff, ReplayReport, RunReport, SuiteReport } from "@toolshape/core";
import { isSuiteReport } from "./heading.js";
import { counted } from "./shorten.js";
import { STATUS_WORDS } from "./suite-problem.js";

export interface Verdict {
  word: "PASS" | "FAIL" | "INCONCLUSIVE";
  /** Made of counts and fixed words alone, so it needs no escaping. */
  reason: string;
}

/** What a report says for itself, and what else could have failed it. */
interface Facts {
  pass: boolean;
  summary: string;
  /** Why a report that does not pass may still exit 0. */
  excuse?: string;
  /** What `--fail-on` can fail a passing report for. */
  grounds: (string | false | undefined)[];
  /** What limits the verdict, whichever it is. */
  caveats?: (string | false | undefined)[];
}

function baselineExcuse({ written, hasRegressions }: BaselineDiff): string | undefined {
  if (written) return "the baseline now holds that";
  return hasRegressions ? undefined : "nothing is new since the baseline";
}

function runFacts(report: RunReport): Facts {
  const { summary, findings, baselineDiff, interrupted } = report;
  const unsafe = summary["unexpected-success"] + summary.crash + summary.hang;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  const unproven = findings
    .filter(({ check }) => check === "never-accepted")
    .flatMap(({ sharedBy }) => sharedBy ?? [{}]).length;
  const ignored = unsafe > 0 ? ` (${unsafe} unsafe case(s) ignored)` : "";
  const faults = unsafe > 0 ? `${unsafe} case(s) did not fail safely` : counted(errors, "error finding");
  const sound = `no error finding${ignored}`;
  return {
    pass: report.pass && !interrupted,
    summary: `${report.pass || errors === 0 ? sound : faults}${interrupted ? " before the run was interrupted" : ""}`,
    excuse: baselineDiff && baselineExcuse(baselineDiff),
    grounds: [
      baselineDiff?.hasRegressions && "a regression",
      warnings > 0 && counted(warnings, "warning"),
      report.determinism?.conclusion === "nondeterministic" && "the two runs differ",
    ],
    caveats: [
      report.outOfTime && "time ran out before everything was tested",
      unproven > 0 &&
        `the run proves little about ${report.server ? counted(unproven, "tool") : "the handler"}`,
    ],
  };
}

function suiteFacts({ status, summary, determinism }: SuiteReport): Facts {
  const others = (["failed", "timedOut", "cancelled", "notRun"] as const)
    .filter((key) => summary[key] > 0)
    .map((key) => `, ${summary[key]} ${STATUS_WORDS[key]}`);
  return {
    pass: status === "passed",
    summary: `${summary.passed} of ${summary.total} case(s) passed${others.join("")}`,
    grounds: [determinism?.conclusion === "nondeterministic" && "the two runs differ"],
    caveats: [status === "aborted" && "aborted"],
  };
}

function replayFacts({ pass, findings }: ReplayReport): Facts {
  const count = (wanted: string): number => findings.filter(({ status }) => status === wanted).length;
  const [remaining, unchecked] = [count("remains"), count("unchecked")];
  return {
    pass,
    summary: [
      `${count("mended")} of ${findings.length} finding(s) mended`,
      ...(remaining > 0 ? [`${remaining} remaining`] : []),
      ...(unchecked > 0 ? [`${unchecked} unchecked`] : []),
    ].join(", "),
    grounds: [remaining > 0 && counted(remaining, "warning")],
  };
}

function factsOf(report: RunReport | SuiteReport | ReplayReport): Facts {
  if ("kind" in report) return replayFacts(report);
  const facts = isSuiteReport(report) ? suiteFacts(report) : runFacts(report);
  const misses = report.sessionMisses?.length ?? 0;
  return misses === 0
    ? facts
    : {
        ...facts,
        pass: false,
        summary: `${facts.summary}; ${counted(misses, "request")} not in the session`,
      };
}

/** Where the exit code and the report disagree, the reason says both. */
function reasonOf({ pass, summary, excuse, grounds }: Facts, failed: boolean): string {
  if (failed !== pass) return summary;
  if (!failed) return `${summary}, but ${excuse ?? "--fail-on lets that pass"}`;
  const present = grounds.filter(Boolean);
  return `${summary}, but ${present.length > 0 ? present.join(" and ") : "the run failed for another reason"}`;
}

export function verdictOf(
  report: RunReport | SuiteReport | ReplayReport,
  failed?: boolean,
  failure?: string,
): Verdict {
  const facts = factsOf(report);
  const fails = failed ?? !facts.pass;
  if ("verdict" in report && (report.verdict === "inconclusive" || (failed && report.gate?.inconclusive)))
    return { word: "INCONCLUSIVE", reason: `${facts.summary}, but the run proves too little to pass` };
  return {
    word: fails ? "FAIL" : "PASS",
    reason: [
      fails && failure ? `${failure}; ${facts.summary}` : reasonOf(facts, fails),
      ...(facts.caveats ?? []),
    ]
      .filter(Boolean)
      .join("; "),
  };
}
