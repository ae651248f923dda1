import type { Finding } from "./finding.js";
import type { Json } from "./json.js";
import type { Classification } from "./verdict.js";

export interface CaseChange {
  /** The case's key: `<tool>/<case>` for a server. */
  name: string;
  from: Classification;
  to: Classification;
}

/** An error finding as a baseline knows it. One that several tools share is listed for each, by its fingerprint in `sharedBy`. */
export type FindingSummary = Pick<Finding, "fingerprint" | "check" | "toolName" | "path" | "message">;

/** A change of a tool's definition that can break a caller. */
export interface BreakingChange {
  /** Absent for a handler. */
  toolName?: string;
  /** The tool is gone, its input schema allows less, or its output schema allows more. */
  kind: "removed" | "input" | "output";
  /** JSON pointer into the input or the output; empty for the whole of it. */
  path: string;
  /** Such as "The maximum went from 100 to 50". It does not repeat the tool or the path. */
  message: string;
  /** An input that was valid and no longer is. A removed tool has one too, if its schema allowed any. */
  input?: Json;
  /** An output that callers could not get before. */
  output?: Json;
}

/** A change of a tool's definition that is no regression. */
export interface DefinitionChange {
  /** Absent for a handler. */
  toolName?: string;
  /** `added` is a new tool. `input` and `output` are changes of a schema that were not shown to break a caller. */
  kind: "added" | "description" | "annotation" | "input" | "output";
  /** Says what changed, such as "readOnlyHint went from true to false". It does not repeat the tool. */
  message: string;
}

/** A tool that accepted its plain input when the baseline was written, and no longer does. */
export interface StoppedTool {
  /** Absent for a handler. */
  toolName?: string;
  /** The key of its plain case. */
  name: string;
  /** The plain input of this run. */
  input: Json;
  /** What the tool answers now. */
  detail: string;
}

/**
 * The regressions are `breaking`, `stoppedAccepting`, `newFindings`, `newlyUnsafe`, and the unsafe cases of `added` that
 * `excusedCases` does not name. Any other error finding or unsafe case of the run is known, or in `newlyDetected`.
 * An optional list that is absent is empty.
 */
export interface BaselineDiff {
  /** The baseline's path. */
  file?: string;
  /** Set when this run created the baseline or brought it up to date. The regressions are then accepted. */
  written?: "created" | "updated";
  /** Set when an older edition of toolshape wrote the baseline. */
  isOlder?: true;
  unchanged: number;
  newlyUnsafe: CaseChange[];
  newlySafe: CaseChange[];
  /** Valid inputs that used to be accepted and are now rejected. */
  newlyRejected: CaseChange[];
  /** Every other change, such as a crash that became a hang. */
  changed: CaseChange[];
  added: { name: string; classification: Classification }[];
  removed: { name: string; classification: Classification }[];
  /** The keys of the unsafe cases in `added` that are no regression: their findings are ignored, known or newly detected. */
  excusedCases?: string[];
  /** Error findings that the baseline does not hold. A known one that shows at another property is here with that `path`. */
  newFindings: FindingSummary[];
  /** Error findings of checks or cases that toolshape did not have when the baseline was written. They are no regression. */
  newlyDetected?: FindingSummary[];
  /** The baseline's findings that this run looked for and that are gone. */
  mended?: FindingSummary[];
  breaking?: BreakingChange[];
  definitionChanges?: DefinitionChange[];
  stoppedAccepting?: StoppedTool[];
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
