import type { EarlyFinding, Progress } from "@toolshape/harness";
import { plainText } from "@toolshape/reporters";

const MOST_NAMED_FINDINGS = 5;
const LONGEST_TITLE = 120;

export interface Timing {
  spentMs: number;
  /** At the pace so far. Absent until there is a pace. */
  estimateMs?: number;
  /** What is left of `--max-time`. */
  allowedMs?: number;
}

/** Untrusted text as one line. What is not ASCII counts as two columns, so that the line never wraps. */
export function fitted(text: string, columns: number): string {
  let kept = "";
  let left = columns;
  for (const character of plainText(text.replace(/[\n\t]/g, " "))) {
    left -= character < "\u0080" ? 1 : 2;
    if (left < 0) break;
    kept += character;
  }
  return kept;
}

/** `0:07`, `12:30`, `1:02:03`. */
function clockText(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const padded = (count: number): string => String(count).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(seconds % 60)}`;
}

function timeLeftText({ estimateMs = Infinity, allowedMs = Infinity }: Timing): string[] {
  if (allowedMs < estimateMs) return [`at most ${clockText(allowedMs)} left`];
  return estimateMs === Infinity ? [] : [`about ${clockText(estimateMs)} left`];
}

function countsText({ toolsDone, toolCount, casesDone, caseCount }: Progress): string[] {
  return [
    `${toolsDone}/${toolCount} tools`,
    `${casesDone}${caseCount === undefined ? "" : `/${caseCount}`} cases`,
  ];
}

/** `2/18 tools, 340/1200 cases, 0:12 spent, about 0:30 left`. */
export function statusText(progress: Progress | undefined, timing: Timing): string {
  return [
    ...(progress ? countsText(progress) : ["starting"]),
    `${clockText(timing.spentMs)} spent`,
    ...timeLeftText(timing),
  ].join(", ");
}

function titleOf({ check, toolName, path }: EarlyFinding): string {
  return fitted([check, toolName, path].filter(Boolean).join(" "), LONGEST_TITLE);
}

export function findingText(finding: EarlyFinding): string {
  return `${finding.severity === "error" ? "✗" : "!"} ${titleOf(finding)}: ${finding.message}`;
}

/** `3 finding(s); new: crash get_note /id`. */
export function tallyText(count: number, fresh: readonly EarlyFinding[]): string {
  const titles = fresh.slice(0, MOST_NAMED_FINDINGS).map(titleOf);
  if (fresh.length > titles.length) titles.push(`and ${fresh.length - titles.length} more`);
  return `${count} finding(s)${titles.length > 0 ? `; new: ${titles.join(", ")}` : ""}`;
}
