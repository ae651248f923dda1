import type { BaselineDiff, Determinism } from "./comparison.js";
import type { CheckInfo, Finding } from "./finding.js";
import type { Coverage } from "./inside.js";
import type { Json, JsonObject } from "./json.js";
import type { Pair } from "./story.js";
import type { ServerIdentity } from "./target.js";
import type { Policy, Result, Summary } from "./verdict.js";

/** How far the run got into a tool. */
export interface Reach {
  /** Inputs that the schema allows, payloads aside. */
  validSent: number;
  validAccepted: number;
  /** Each constraint that got a case. It is `exercised` if a case for it was answered and the tool accepts valid input. */
  constraints: { path: string; keyword: string; exercised: boolean }[];
}

export interface ToolReport {
  name: string;
  /** Why the tool was not tested. */
  skipped?: string;
  reach?: Reach;
  /** Set where it accepted its plain input although `reach` counts no such result, as under `--case`. */
  enteredUnlisted?: true;
  /** How many of its cases got no verdict, as when time ran out. A note says why. */
  unsent?: number;
  /** Set where its plain input led to a request that only the stand-in upstream answered. */
  standInOnly?: true;
}

/** What a tool promises its callers, with secrets masked. */
export interface ToolDefinition {
  /** Absent for a handler. */
  name?: string;
  description?: string;
  inputSchema: Json;
  outputSchema?: Json;
  annotations?: JsonObject;
}

/** How much of each kind the `protocol` phase tested. */
export interface ProtocolReach {
  steps: number;
  resources: number;
  templates: number;
  prompts: number;
}

/** Something that was left out or cut short, and why. */
export interface Note {
  toolName?: string;
  message: string;
}

/** How a run was narrowed. Patterns may hold `*`. */
export interface Scope {
  tools?: string[];
  skipTools?: string[];
  cases?: string[];
  shard?: { index: number; count: number };
  phases?: string[];
}

/** Whether a report fails under the fail policy, and so whether the command exits 1. */
export interface Gate {
  failed: boolean;
  /** Set when it fails because the run proved too little, which is exit code 2 rather than 1. */
  inconclusive?: true;
  /** Why it fails, where that is a warning or determinism and not an error, a regression or an interruption. */
  reason?: string;
}

/** Why a server's run proves too little to pass. */
export interface Inconclusive {
  reason: string;
  remedy: string;
}

/** Which clients take each tool, and what the list costs a model to read. */
export interface ToolTable {
  /** The clients that were checked. */
  clients: string[];
  /** In the server's order. A tool is `valid` unless its definition breaks the protocol. */
  tools: { name: string; tokens: number; valid: boolean; rejectedBy: string[] }[];
  /** An estimate, at four bytes to a token. */
  tokens: number;
}

export interface RunReport {
  tool: "toolshape";
  reportVersion: 1;
  generatedAt: string;
  /** Rises with each release that adds checks or cases. Absent in the first. */
  edition?: number;
  /** The paths of the schema and the handler, for a handler's run. */
  schema?: string;
  handler?: string;
  server?: ServerIdentity;
  policy: Policy;
  /** How many random cases each tool got, and the seed that repeats them. */
  fuzz?: { count: number; seed: number };
  scope?: Scope;
  /** Set when the run was stopped before its end. */
  interrupted?: true;
  /** Set when `--max-time` ended the run before it had done everything. */
  outOfTime?: true;
  /** Set when the server ran in the sandbox. */
  sandbox?: true;
  /** Set when `--no-instrument` kept the preload out of the server. */
  uninstrumented?: true;
  /** The clients that `--client` named. */
  clients?: string[];
  /** Set in a report of `toolshape lint`, which has no results. That of a file has `schema` for `server`. */
  lint?: ToolTable;
  durationMs: number;
  /** The verdict is `pass`. */
  pass: boolean;
  /** `fail` if a finding is an error. A stored report may lack it, and then `pass` tells the two others apart. */
  verdict?: "pass" | "fail" | "inconclusive";
  /** Set if no tool accepted a valid input or the server stopped answering properly, also beside errors. */
  inconclusive?: Inconclusive;
  summary: Summary;
  /** Every tool of a server. */
  tools?: ToolReport[];
  /** Those of every tool, called or not. */
  definitions?: ToolDefinition[];
  /** Each tested tool that writes, with the tools that show its writes. */
  pairs?: Pair[];
  /** For a handler; a server's is in `tools`. */
  reach?: Reach;
  /** Set where the `protocol` phase has run. */
  protocol?: ProtocolReach;
  /** Absent where no lines were counted. */
  coverage?: Coverage;
  /** The checks that were made, the worst first. */
  checks?: CheckInfo[];
  results: Result[];
  /** Worst first. */
  findings: Finding[];
  /** Findings that the config's `ignore` list took out. */
  ignored?: { finding: Finding; reason: string }[];
  notes: Note[];
  baselineDiff?: BaselineDiff;
  determinism?: Determinism;
  /** Why `determinism` is absent although it was asked for. */
  secondRunError?: string;
  /** The requests that a replayed session could not answer. They fail the run. */
  sessionMisses?: string[];
  /** Why the baseline or the coverage file could not be written, each with its remedy. They fail the run. */
  writeErrors?: string[];
  /** The fail policy, in a report that has a `baselineDiff`. It tells whether a known error failed the run. */
  failOn?: string[];
  /** Absent until the fail policy has been applied, as in what `mergeReports` gives. */
  gate?: Gate;
}

/** An `unchecked` finding could not be replayed, and `reason` says why. */
export interface ReplayStatus {
  status: "mended" | "remains" | "unchecked";
  reason?: string;
}

export interface ReplayReport {
  tool: "toolshape";
  kind: "replay";
  reportVersion: 1;
  /** Every error finding is mended. */
  pass: boolean;
  /** Those of the report that was replayed. */
  checks?: CheckInfo[];
  findings: ({ finding: Finding } & ReplayStatus)[];
}
