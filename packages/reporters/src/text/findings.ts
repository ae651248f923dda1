import { type Finding, isUnsafe, type Result, type RunReport, type Severity } from "@toolshape/core";
import { findingsOf, problemOfFinding, subjectOf } from "../content/finding-problem.js";
import { groupBy } from "../content/group.js";
import { TIGHT_ROOM } from "../content/problem.js";
import { counted, firstLines, shorten } from "../content/shorten.js";
import { problemLines, titleLine } from "./problem.js";
import { alignedRows, indented, type Terminal } from "./terminal.js";

// For each check, so that many findings of one kind do not drown the others.
const MOST_IN_FULL: Record<Severity, number> = { error: 20, warning: 3 };
const MOST_IN_BRIEF: Record<Severity, number> = { error: 100, warning: 6 };
const MOST_CASES = 20;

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
  const byTag = firstLines(tags, 8, ([tag, group]) => `${group.length} ${tag}`).join(", ");
  const payloads = `unexpected-success  ${counted(results.length - listed.length, "payload")}`;
  return [
    ...alignedRows(rows, terminal),
    ...(listed.length > rows.length ? [`  … and ${listed.length - rows.length} more`] : []),
    ...(tags.length > 0 ? alignedRows([[payloads, byTag]], terminal) : []),
  ];
}

function briefLines(findings: Finding[], terminal: Terminal): string[] {
  const [first] = findings;
  if (!first) return [];
  const { severity, check } = first;
  const subject = [`${findings.length} more, in full with --json or --html`];
  // Tools that have the same problem share a line.
  const lines = [...groupBy(findings, ({ message }) => message)].map(([message, group]) => {
    const places = firstLines(group, MOST_IN_BRIEF[severity] * 2, (one) => subjectOf(one).join(" "));
    return [places.filter(Boolean).join(", "), shorten(message, 160)].filter(Boolean).join(": ");
  });
  return [
    titleLine({ severity, kind: check, subject, message: "", details: [] }, terminal),
    ...firstLines(lines, MOST_IN_BRIEF[severity], String).flatMap((line) =>
      indented(line, 4, terminal).map((part, index) => (index === 0 ? part.slice(2) : part)),
    ),
  ];
}

/** One block of lines for each finding, worst first. A handler's findings list their unsafe cases. */
export function findingBlocks(report: RunReport, terminal: Terminal): string[][] {
  const unsafe = report.server ? [] : report.results.filter(({ classification }) => isUnsafe(classification));
  const unsafeByName = new Map(unsafe.map((result) => [result.name, result]));
  const inFull = (finding: Finding): string[] => {
    const cases = finding.severity === "error" ? finding.cases : [];
    return [
      ...problemLines(problemOfFinding(finding, TIGHT_ROOM), terminal),
      ...unsafeCaseLines(
        cases.flatMap((name) => unsafeByName.get(name) ?? []),
        terminal,
      ),
    ];
  };
  const byCheck = groupBy(findingsOf(report), ({ severity, check }) => `${severity} ${check}`);
  return [...byCheck.values()].flatMap((findings) => {
    const limit = MOST_IN_FULL[findings[0]?.severity ?? "error"];
    const count = findings.length > limit + 1 ? limit : findings.length;
    return [...findings.slice(0, count).map(inFull), briefLines(findings.slice(count), terminal)];
  });
}
