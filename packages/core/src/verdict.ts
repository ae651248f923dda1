import type { Case } from "./case.js";

export type Classification = "success" | "safe-reject" | "unexpected-success" | "crash" | "hang";

/** What accepting an `invalid` case means. */
export type Policy = "strict" | "lenient";

export interface Verdict {
  classification: Classification;
  /** The tool's error, or why it crashed or hung. */
  detail?: string;
}

export interface Result extends Case, Verdict {
  /** Absent for a handler. */
  toolName?: string;
  /** In a shard, the case's place among its tool's cases in the whole run. */
  position?: number;
}

export type Summary = { total: number } & Record<Classification, number>;

export function isUnsafe(classification: Classification): boolean {
  return classification === "crash" || classification === "hang" || classification === "unexpected-success";
}

/** Counts results by classification. */
export function summarize(results: readonly Verdict[]): Summary {
  const summary = {
    total: results.length,
    "safe-reject": 0,
    crash: 0,
    hang: 0,
    "unexpected-success": 0,
    success: 0,
  };
  for (const { classification } of results) summary[classification] += 1;
  return summary;
}

/** The name of a case across a whole run: `<tool>/<case>` for a server, the bare name for a handler. */
export function caseKey({ toolName, name }: { toolName?: string; name: string }): string {
  return toolName === undefined ? name : `${toolName}/${name}`;
}
