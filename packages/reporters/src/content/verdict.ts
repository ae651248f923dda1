import type { BaselineDiff, ReplayReport, RunReport, SuiteReport } from "@toolshape/core";
import { plainLine } from "../plain-text.js";
import { changeSummary } from "./baseline.js";
import { isSuiteReport } from "./heading.js";
import { reachSummary } from "./reach.js";
import { counted } from "./shorten.js";
import { STATUS_WORDS } from "./suite-problem.js";

type Report = RunReport | SuiteReport | ReplayReport;

export interface Verdict {
  word: "PASS" | "FAIL" | "INCONCLUSIVE";
  /** What stands between the word and the reason. */
  separator: string;
  /** Made of counts and fixed words alone, so it needs no escaping. */
  reason: string;
  /** The counts of findings and the reach, where the reason counts a handler's unsafe cases instead. */
  tally?: string;
}

type Clause = string | false | undefined;

/** What a report says for itself, and what else could have failed it. */
interface Facts {
  pass: boolean;
  summary: string;
  tally?: string;
  /** Why a report that does not pass may still exit 0. */
  excuse?: string;
  /** What a report that passes and exits 0 could have failed for, where a reader would expect it to. */
  unheeded?: Clause;
  /** What `--fail-on` can fail a passing report for. */
  grounds: Clause[];
  /** What limits the verdict, whichever it is. */
  caveats?: Clause[];
}

const WARNINGS_FAIL = "warnings fail this run";

const joined = (clauses: Clause[], separator = "; "): string => clauses.filter(Boolean).join(separator);

const isHandlerRun = (report: Report): boolean => "results" in report && !report.server && !report.lint;

function baselineExcuse({ written, hasRegressions, newlyDetected = [] }: BaselineDiff): string | undefined {
  if (written) return "the baseline now holds this run";
  if (hasRegressions) return undefined;
  return newlyDetected.length > 0 ? "none is a regression" : "nothing is new since the baseline";
}

function runFacts(report: RunReport): Facts {
  const { summary, findings, baselineDiff, interrupted, ignored = [] } = report;
  const unsafe = summary["unexpected-success"] + summary.crash + summary.hang;
  const errors = findings.filter(({ severity }) => severity === "error").length;
  const warnings = findings.length - errors;
  const counts = [
    counted(errors, "error"),
    counted(warnings, "warning"),
    ignored.length > 0 && `${ignored.length} ignored`,
  ];
  const changes = changeSummary(report);
  const tally = joined([
    joined(counts, ", "),
    reachSummary(report),
    changes && `since the baseline: ${changes}`,
  ]);
  const isRegressed = baselineDiff?.hasRegressions === true;
  const countsCases = isHandlerRun(report) && errors > 0 && unsafe > 0;
  return {
    pass: report.pass && !interrupted,
    unheeded: isRegressed && !baselineDiff.written && "only --fail-on regression fails on that",
    ...(countsCases ? { summary: `${unsafe} case(s) did not fail safely`, tally } : { summary: tally }),
    excuse: baselineDiff && baselineExcuse(baselineDiff),
    grounds: [
      isRegressed && "that is a regression",
      warnings > 0 && WARNINGS_FAIL,
      report.determinism?.conclusion === "nondeterministic" && "the two runs differ",
    ],
    caveats: [
      interrupted && "the run was interrupted",
      report.outOfTime && "time ran out before everything was tested",
      isHandlerRun(report) &&
        findings.some(({ check }) => check === "never-accepted") &&
        "the run proves little about the handler",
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
    grounds: [remaining > 0 && WARNINGS_FAIL],
  };
}

function factsOf(report: Report): Facts {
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

/** Why the exit code is not what the report alone would give. */
function surpriseOf(
  { pass, excuse, unheeded, grounds }: Facts,
  failed: boolean,
  failure: string | undefined,
): Clause {
  if (!failed) return pass ? unheeded : (excuse ?? "--fail-on lets that pass");
  // The count of warnings, which is how the gate words that reason, has been given already.
  if (failure) return /^\d+ warning/.test(failure) ? WARNINGS_FAIL : plainLine(failure);
  return pass && (grounds.find(Boolean) || "the run failed for another reason");
}

/** The verdict of every format. It follows the report's `gate`, and so the exit code, unless `outcome` is given. */
export function verdictOf(report: Report, outcome: { failed?: boolean; failure?: string } = {}): Verdict {
  const facts = factsOf(report);
  const gate = "kind" in report ? undefined : report.gate;
  const { failed = gate?.failed ?? !facts.pass, failure = gate?.reason } = outcome;
  const isInconclusive =
    "results" in report && (report.verdict === "inconclusive" || (failed && gate?.inconclusive));
  const why = isInconclusive ? "the run proves too little to pass" : surpriseOf(facts, failed, failure);
  return {
    word: isInconclusive ? "INCONCLUSIVE" : failed ? "FAIL" : "PASS",
    separator: isHandlerRun(report) ? " — " : ": ",
    reason: joined([facts.summary, why, ...(facts.caveats ?? [])]),
    tally: facts.tally,
  };
}

/** The verdict as one line, for a format that has no place of its own for it. */
export function verdictLine(report: Report): string {
  const { word, separator, reason, tally } = verdictOf(report);
  return joined([word + separator + reason, tally]);
}
