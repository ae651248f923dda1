import type { Determinism } from "./comparison.js";
import type { ReplayableFinding } from "./finding.js";
import type { Json, JsonObject } from "./json.js";
import type { Gate, RunReport } from "./report.js";
import type { Result } from "./verdict.js";

export type Assertion =
  | { type: "toolExists"; tool: string }
  | { type: "isError"; expected: boolean }
  | { type: "bodyMatchesSchema"; schema: Json }
  | { type: "rejected" }
  | { type: "structuredContentMatchesSchema"; schema: Json }
  | { type: "mended" };

/** Sends a finding again, as `replay` does. The other fields are those of the report that it comes from. */
export interface FindingOperation extends Pick<RunReport, "policy" | "sandbox" | "fuzz" | "tools"> {
  type: "replayFinding";
  finding: ReplayableFinding;
  /** How the finding's case and its tool's plain input ended. */
  results: Result[];
  /** Set for a finding of a handler: the path of its schema. */
  schema?: string;
}

export interface SuiteCase {
  id: string;
  name: string;
  operation: { type: "listTools" } | { type: "callTool"; tool: string; input: JsonObject } | FindingOperation;
  assertions: Assertion[];
  timeoutMs?: number;
}

export interface Suite {
  $schema?: string;
  schemaVersion: 1;
  id: string;
  name: string;
  defaultTimeoutMs?: number;
  /** Accepted, and changes no verdict. */
  approval?: Json;
  cases: SuiteCase[];
}

/** Why an assertion or a case failed. */
export interface Diagnostic {
  message: string;
  /** Where the reply differs from what was expected. */
  path?: string;
  expected?: Json;
  actual?: Json;
}

export type SuiteCaseStatus = "passed" | "failed" | "timedOut" | "cancelled" | "notRun";

export interface SuiteCaseResult {
  /** The file of its suite, in a report of several. */
  file?: string;
  spec: SuiteCase;
  status: SuiteCaseStatus;
  assertions: {
    spec: Assertion;
    status: "passed" | "failed" | "skipped" | "notRun";
    diagnostic?: Diagnostic;
  }[];
  /** Why the call itself failed: a timeout, a dead server, a JSON-RPC error. */
  diagnostic?: Diagnostic;
  /** The tail of the server's stderr, for a case that did not pass. */
  stderr?: string;
}

export interface SuiteReport {
  schemaVersion: 1;
  /** In a report of several suites, their ids and their names, joined. */
  suite: { id: string; name: string };
  /** Set in a report of several suites. `error` says why one could not be run. */
  suites?: ({ file: string; error?: string } & SuiteReport["suite"] &
    Pick<SuiteReport, "status" | "summary">)[];
  status: "passed" | "failed" | "aborted";
  cases: SuiteCaseResult[];
  summary: { total: number } & Record<SuiteCaseStatus, number>;
  determinism?: Determinism;
  /** Why `determinism` is absent although it was asked for. */
  secondRunError?: string;
  /** The requests that a replayed session could not answer. They fail the run. */
  sessionMisses?: string[];
  gate?: Gate;
}
