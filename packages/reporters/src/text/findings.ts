import { type Finding, isUnsafe, type Result, type RunReport, type Severity } from "@toolshape/core";
import { findingsOf, problemOfFinding, subjectOf } from "../content/finding-problem.js";
import { groupBy } from "../content/group.js";
import { detail, TIGHT_ROOM } from "../content/problem.js";
import { counted, firstLines, shorten } from "../content/shorten.js";
import { problemLines, titleLine } from "./problem.js";
import { alignedRows, hanging, type Terminal } from "./terminal.js";

// For each check, so that many findings of one kind do not drown the others.
const MOST_IN_FULL: Record<Severity, number> = { error: 20, warning: 3 };
const MOST_IN_BRIEF: Record<Severity, number> = { error: 100, warning: 6 };
const MOST_CASES = 20;
const MOST_SUBJECTS = 30;

function unsafeCaseLines(results: Result[], terminal: Terminal): string[] {
  const isPayload = ({ tag, classification }: Result): boolean =>
    tag !== undefined && classification === "unexpected-success";
  const listed = results.filter((result) => !isPayload(result));
  const rows = listed
    .slice(0, MOST_CASES)
    .map(({ classification, name, description = "" }): [string, string] => [
      `${classification}  ${shorten(name, 200)}`,
      shorten(description, 200),
    ]);
  const tags = [...groupBy(results.filter(isPayload), ({ tag }) => tag)];
  const byTag = firstLines(tags, 8, ([tag, group]) =>
    tags.length > 1 ? `${group.length} ${tag}` : `${tag}`,
  ).join(", ");
  const payloads = `unexpected-success  ${counted(results.length - listed.length, "payload")}`;
  return [
    ...alignedRows(rows, terminal),
    ...(listed.length > rows.length ? [`  … and ${listed.length - rows.length} more`] : []),
    ...(tags.length > 0 ? alignedRows([[payloads, byTag]], terminal) : []),
  ];
}

function subjectsOf(findings: Finding[]): string {
  const subjects = findings.map((finding) => subjectOf(finding).join(" ")).filter(Boolean);
  return firstLines(subjects, MOST_SUBJECTS, String).join(", ");
}

function briefLines(findings: Finding[], terminal: Terminal): string[] {
  const [first] = findings;
  if (!first) return [];
  const { severity, check } = first;
  const subject = [`${findings.length} more, in full with --json or --html`];
  // Tools that have the same problem share a line.
  const lines = [...groupBy(findings, ({ message }) => message)].map(([message, group]) =>
    [subjectsOf(group), shorten(message, 160)].filter(Boolean).join(": "),
  );
  return [
    titleLine({ severity, kind: check, subject, message: "", details: [] }, terminal),
    ...firstLines(lines, MOST_IN_BRIEF[severity], String).flatMap((line) => hanging("  ", line, 4, terminal)),
  ];
}

/** Warnings that differ only in their tool are said once. Each error stands alone, with its own command. */
function twinsOf(findings: Finding[]): Finding[][] {
  const keyOf = (finding: Finding): Finding | string =>
    finding.severity === "error" ? finding : JSON.stringify([finding.message, finding.evidence]);
  return [...groupBy(findings, keyOf).values()];
}

/** One block of lines for each finding, worst first. A handler's findings list their unsafe cases. */
export function findingBlocks(report: RunReport, terminal: Terminal): string[][] {
  const unsafe = report.server ? [] : report.results.filter(({ classification }) => isUnsafe(classification));
  const unsafeByName = new Map(unsafe.map((result) => [result.name, result]));
  const inFull = ([finding, ...twins]: Finding[]): string[] => {
    if (!finding) return [];
    const problem = problemOfFinding(finding, TIGHT_ROOM);
    const details = [...problem.details, ...detail("also", "prose", subjectsOf(twins))];
    const cases =
      finding.severity === "error" ? finding.cases.flatMap((name) => unsafeByName.get(name) ?? []) : [];
    return [
      ...problemLines({ ...problem, details }, terminal),
      ...unsafeCaseLines(cases, terminal).map((line) => terminal.paint("dim", line)),
    ];
  };
  const byCheck = groupBy(findingsOf(report), ({ severity, check }) => `${severity} ${check}`);
  return [...byCheck.values()].flatMap((findings) => {
    const groups = twinsOf(findings);
    const limit = MOST_IN_FULL[findings[0]?.severity ?? "error"];
    const count = groups.length > limit + 1 ? limit : groups.length;
    return [...groups.slice(0, count).map(inFull), briefLines(groups.slice(count).flat(), terminal)];
  });
}
