import { type BaselineDiff, type CaseChange, isUnsafe } from "@toolshape/core";
import { subjectOf } from "./finding-problem.js";
import { shorten } from "./shorten.js";

/** One kind of change since the baseline. */
export interface ChangeList {
  title: string;
  tone: "bad" | "good" | "neutral";
  rows: [name: string, change: string][];
}

export function baselineCounts(diff: BaselineDiff): string[] {
  const counts = {
    unchanged: diff.unchanged,
    "newly-unsafe": diff.newlyUnsafe.length,
    "newly-safe": diff.newlySafe.length,
    added: diff.added.length,
    removed: diff.removed.length,
  };
  return Object.entries(counts).map(([label, count]) => `${label}: ${count}`);
}

export function baselineTitle({ file = "compared", written }: BaselineDiff): string {
  return `${shorten(file, 400)}${written ? ` (${written} from this run)` : ""}`;
}

function changes(list: CaseChange[]): ChangeList["rows"] {
  return list.map(({ name, from, to }) => [name, `${from} -> ${to}`]);
}

/** The lists that have entries, regressions first. */
export function changeListsOf(diff: BaselineDiff): ChangeList[] {
  // A run that creates the baseline has nothing to have changed from.
  if (diff.written === "created") return [];
  const addedUnsafe = diff.added.filter(({ classification }) => isUnsafe(classification));
  const lists: [ChangeList["tone"], string, ChangeList["rows"]][] = [
    ["bad", "case(s) newly unsafe since baseline", changes(diff.newlyUnsafe)],
    ["bad", "added case(s) unsafe", addedUnsafe.map(({ name, classification }) => [name, classification])],
    [
      "bad",
      "error finding(s) new since baseline",
      diff.newFindings.map((finding) => [[finding.check, ...subjectOf(finding)].join(" "), finding.message]),
    ],
    ["neutral", "valid input(s) no longer accepted", changes(diff.newlyRejected)],
    ["good", "case(s) newly safe", changes(diff.newlySafe)],
    ["neutral", "case(s) changed in another way", changes(diff.changed)],
  ];
  return lists
    .filter(([, , rows]) => rows.length > 0)
    .map(([tone, what, rows]) => ({
      title: `${tone === "bad" ? "REGRESSION — " : ""}${rows.length} ${what}`,
      tone,
      rows: rows.map(([name, change]) => [shorten(name, 200), shorten(change, 200)]),
    }));
}
