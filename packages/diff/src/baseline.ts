import type { Classification, ToolDefinition } from "@toolshape/core";

export const BASELINE_VERSION = 1;

export type Means = "preload" | "sandbox";

export type HeldDefinition = Omit<ToolDefinition, "name">;

/** An error finding that a baseline accepts. */
export interface HeldFinding {
  /** The keys of the cases that show it, random ones aside. */
  cases: string[];
  check: string;
  message: string;
  path: string;
  /** The properties that those cases are about. Absent where it has no cases, and in the first edition. */
  paths?: string[];
  /** Set when only random cases showed it. */
  random?: true;
  /** What the run had that another may lack, and so not see the fault. */
  seenWith?: Means[];
  toolName?: string;
}

/** The accepted state of a tool or a server. Only `tool`, `kind` and `cases` are needed. */
export interface Baseline {
  baselineVersion?: typeof BASELINE_VERSION;
  /** Each case's classification, by `<tool>/<case>` for a server and by name for a handler. */
  cases: Record<string, Classification>;
  /** Unsafe cases that a narrowed update carried over from a baseline with no `findings`. */
  casesWithoutFindings?: string[];
  /** Every tool's definition, by its name. A handler's name is empty. */
  definitions?: Record<string, HeldDefinition>;
  /** The edition of toolshape's checks and cases that all of it was tested with. Absent for the first. */
  edition?: number;
  /** The error findings, by fingerprint. */
  findings?: Record<string, HeldFinding>;
  kind: "baseline";
  tool: "toolshape";
  /** The tools that have cases here. A name may hold `/`, so a key alone does not tell its tool. */
  tools?: string[];
}
