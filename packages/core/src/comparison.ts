import type { Finding } from "./finding.js";
import type { Json } from "./json.js";
import type { Classification } from "./verdict.js";

export interface CaseChange {
  /** The case's key: `<tool>/<case>` for a server. */
  name: string;
  from: Classification;
  to: Classification;
}

export interface BaselineDiff {
  /** The baseline's path. */
  file?: string;
  /** Set when this run created the baseline or brought it up to date. */
  written?: "created" | "updated";
  unchanged: number;
  newlyUnsafe: CaseChange[];
  newlySafe: CaseChange[];
  /** Valid inputs that used to be accepted and are now rejected. */
  newlyRejected: CaseChange[];
  /** Every other change, such as a crash that became a hang. */
  changed: CaseChange[];
  added: { name: string; classification: Classification }[];
  removed: { name: string; classification: Classification }[];
  /** Error findings that the baseline does not hold. */
  newFindings: Pick<Finding, "fingerprint" | "check" | "toolName" | "path" | "message">[];
  hasRegressions: boolean;
}

export interface RunDifference {
  caseId: string;
  caseName: string;
  toolName?: string;
  kind: "status" | "assertion" | "response";
  /** Reads like `content[0].text`. */
  path?: string;
  /** Absent where that run had no value at `path`. */
  firstValue?: Json;
  secondValue?: Json;
  hint?: "timestamp" | "randomId" | "numericDrift";
}

export interface Determinism {
  compared: number;
  skipped: number;
  /** How many differences `--ignore-path` took out, where it was given. */
  ignored?: number;
  /** How many more differences there are than `differences` lists. */
  unlisted?: number;
  differences: RunDifference[];
  conclusion: "deterministic" | "consistentWithoutReset" | "nondeterministic";
}

/** What a run did, unmasked, for comparing it with another. */
export interface RunTrace {
  /** The server's tools, in its own order. */
  toolNames?: string[];
  cases: {
    caseId: string;
    caseName: string;
    toolName?: string;
    /** A classification or a suite case's status; `notRun` if the case was not sent. */
    status: string;
    /** The status of each of a suite case's assertions. */
    assertions?: string[];
    response?: Json;
  }[];
}
