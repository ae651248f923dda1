import type { BaselineDiff, CaseChange, FindingSummary, RunReport } from "@toolshape/core";
import { subjectOf } from "./finding-problem.js";
import { counted, shorten } from "./shorten.js";
import { addedUnsafeOf, regressedCasesOf, standingsOf } from "./standing.js";

/** One kind of change since the baseline. */
export interface ChangeList {
  title: string;
  tone: "bad" | "good" | "neutral";
  rows: [name: string, change: string][];
}

const GONE_SINCE_UPGRADE = "error(s) mended, or no error to this version of toolshape";

/** None for a report of `lint`, which has no cases to count. */
export function baselineCounts({ baselineDiff: diff, lint }: RunReport): string[] {
  if (!diff || lint) return [];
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

/** The changes that a verdict names, such as `1 new error, 2 breaking changes`. */
export function changeSummary(report: RunReport): string {
  const { baselineDiff: diff, findings } = report;
  if (!diff || diff.written === "created") return "";
  const standings = findings.map(standingsOf(report));
  const count = (wanted: string): number => standings.filter((standing) => standing === wanted).length;
  const counts: [number, string][] = [
    [count("new"), "new error"],
    // The cases of a new error need no count of their own.
    [count("new") > 0 ? 0 : regressedCasesOf(diff).size, "newly unsafe case"],
    [diff.breaking?.length ?? 0, "breaking change"],
    [diff.stoppedAccepting?.length ?? 0, "newly failing tool"],
    [count("newly detected"), "newly detected error"],
    [diff.mended?.length ?? 0, diff.isOlder ? "former error" : "mended error"],
  ];
  return counts.flatMap(([number, noun]) => (number > 0 ? counted(number, noun) : [])).join(", ");
}

function changes(list: CaseChange[]): ChangeList["rows"] {
  return list.map(({ name, from, to }) => [name, `${from} -> ${to}`]);
}

function findingRows(list: FindingSummary[] = []): ChangeList["rows"] {
  return list.map((finding) => [[finding.check, ...subjectOf(finding)].join(" "), finding.message]);
}

/** The lists that have entries, regressions first. Those that need an example are in `breaksOf`. */
export function changeListsOf(diff: BaselineDiff): ChangeList[] {
  // A run that creates the baseline has nothing to have changed from.
  if (diff.written === "created") return [];
  const { definitionChanges = [] } = diff;
  const lists: [ChangeList["tone"], string, ChangeList["rows"]][] = [
    ["bad", "case(s) newly unsafe since baseline", changes(diff.newlyUnsafe)],
    [
      "bad",
      "added case(s) unsafe",
      addedUnsafeOf(diff).map(({ name, classification }) => [name, classification]),
    ],
    ["bad", "error finding(s) new since baseline", findingRows(diff.newFindings)],
    [
      "neutral",
      "error(s) newly detected by this version of toolshape, and no regression",
      findingRows(diff.newlyDetected),
    ],
    ["neutral", "valid input(s) no longer accepted", changes(diff.newlyRejected)],
    [
      "neutral",
      "change(s) of definition, and no regression",
      definitionChanges.map(({ toolName = "the handler", message }) => [toolName, message]),
    ],
    ["good", diff.isOlder ? GONE_SINCE_UPGRADE : "error(s) mended", findingRows(diff.mended)],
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
