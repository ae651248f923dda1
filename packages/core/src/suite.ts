import type { Determinism } from "./comparison.js";
import type { Json, JsonObject } from "./json.js";
import type { Gate } from "./report.js";

export type Assertion =
  | { type: "toolExists"; tool: string }
  | { type: "isError"; expected: boolean }
  | { type: "bodyMatchesSchema"; schema: Json }
  | { type: "rejected" }
  | { type: "structuredContentMatchesSchema"; schema: Json };

export interface SuiteCase {
  id: string;
  name: string;
  operation: { type: "listTools" } | { type: "callTool"; tool: string; input: JsonObject };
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
  suite: { id: string; name: string };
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
