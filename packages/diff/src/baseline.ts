import type { Classification } from "@toolshape/core";

export const BASELINE_VERSION = 1;

/** An error finding that a baseline accepts. */
export interface HeldFinding {
  /** The keys of the cases that show it, random ones aside. */
  cases: string[];
  check: string;
  message: string;
  path: string;
  /** Set when only random cases showed it. */
  random?: true;
  toolName?: string;
}

/** The accepted state of a tool or a server. Only `tool`, `kind` and `cases` are needed. */
export interface Baseline {
  baselineVersion?: typeof BASELINE_VERSION;
  /** Each case's classification, by `<tool>/<case>` for a server and by name for a handler. */
  cases: Record<string, Classification>;
  /** Unsafe cases that a narrowed update carried over from a baseline with no `findings`. */
  casesWithoutFindings?: string[];
  /** The error findings, by fingerprint. */
  findings?: Record<string, HeldFinding>;
  kind: "baseline";
  tool: "toolshape";
  /** The tools that have cases here. A name may hold `/`, so a key alone does not tell its tool. */
  tools?: string[];
}
