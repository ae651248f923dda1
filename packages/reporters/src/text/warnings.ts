import type { Finding } from "@toolshape/core";
import { problemOfFinding, subjectOf } from "../content/finding-problem.js";
import { groupBy } from "../content/group.js";
import { detail, TIGHT_ROOM } from "../content/problem.js";
import { counted, firstLines, shorten } from "../content/shorten.js";
import { plainLine } from "../plain-text.js";
import { problemLines, titleLine } from "./problem.js";
import { indented, type Terminal } from "./terminal.js";

const MOST_IN_FULL = 5;
// For each check, so that many warnings of one kind do not drown the others.
const MOST_LINES = 12;
const MOST_SUBJECTS = 30;
const LONGEST_GIST = 160;

function subjectsOf(findings: Finding[]): string {
  const subjects = findings.map((finding) => subjectOf(finding).join(" ")).filter(Boolean);
  return firstLines(subjects, MOST_SUBJECTS, String).join(", ");
}

function inFull([finding, ...twins]: Finding[], terminal: Terminal): string[] {
  if (!finding) return [];
  const problem = problemOfFinding(finding, TIGHT_ROOM);
  const details = [...problem.details, ...detail("also", "prose", subjectsOf(twins))];
  return problemLines({ ...problem, details }, terminal);
}

/** Never wrapped, so that a search for a tool's name gives the whole of it. */
function inOneLine(finding: Finding, terminal: Terminal): string {
  const problem = { ...problemOfFinding(finding, TIGHT_ROOM), tally: undefined };
  // That check's message is always the same, and the refusal tells what the tool needs.
  const gist = (finding.check === "never-accepted" && finding.evidence) || finding.message;
  return `${titleLine(problem, terminal)}  ${plainLine(shorten(gist.replace(/\s+/g, " "), LONGEST_GIST))}`;
}

function foldedLines(ofCheck: Finding[], terminal: Terminal): string[] {
  const count = ofCheck.length > MOST_LINES + 1 ? MOST_LINES : ofCheck.length;
  const rest = ofCheck.slice(count);
  const restText = [`… and ${rest.length} more`, subjectsOf(rest)].filter(Boolean).join(": ");
  return [
    ...ofCheck.slice(0, count).map((finding) => inOneLine(finding, terminal)),
    ...(rest.length > 0 ? indented(restText, 2, terminal) : []),
  ];
}

/** A few warnings are shown in full, and those that differ only in their tool count as one. Many get a line each. */
export function warningBlocks(warnings: Finding[], terminal: Terminal): string[][] {
  const twins = groupBy(warnings, ({ check, message, evidence }) =>
    JSON.stringify([check, message, evidence]),
  );
  if (twins.size <= MOST_IN_FULL) return [...twins.values()].map((group) => inFull(group, terminal));
  const byCheck = groupBy(warnings, ({ check }) => check);
  return [
    [
      terminal.paint("bold", `${counted(warnings.length, "warning")}, in full with --html or --json:`),
      ...[...byCheck.values()].flatMap((ofCheck) => foldedLines(ofCheck, terminal)),
    ],
  ];
}
