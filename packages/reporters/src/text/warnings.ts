import type { Entry } from "../content/entries.js";
import { groupBy } from "../content/group.js";
import { detail } from "../content/problem.js";
import { counted, firstLines, shorten } from "../content/shorten.js";
import { plainLine } from "../plain-text.js";
import { problemLines, titleLine } from "./problem.js";
import { indented, type Terminal } from "./terminal.js";

const MOST_IN_FULL = 5;
// For each check, so that many warnings of one kind do not drown the others.
const MOST_LINES = 12;
const MOST_SUBJECTS = 30;
const LONGEST_GIST = 160;

function subjectsOf(warnings: Entry[]): string {
  const subjects = warnings.map(({ problem }) => problem.subject.join(" ")).filter(Boolean);
  return firstLines(subjects, MOST_SUBJECTS, String).join(", ");
}

function inFull([first, ...twins]: Entry[], terminal: Terminal): string[] {
  if (!first) return [];
  const { problem } = first;
  const details = [...problem.details, ...detail("also", "prose", subjectsOf(twins))];
  return problemLines({ ...problem, details }, terminal);
}

/** Never wrapped, so that a search for a tool's name gives the whole of it. */
function inOneLine({ finding, problem }: Entry, terminal: Terminal): string {
  // That check's message is always the same, and the refusal tells what the tool needs.
  const gist = (finding.check === "never-accepted" && finding.evidence) || finding.message;
  return `${titleLine({ ...problem, tally: undefined }, terminal)}  ${plainLine(shorten(gist.replace(/\s+/g, " "), LONGEST_GIST))}`;
}

function foldedLines(ofCheck: Entry[], terminal: Terminal): string[] {
  const count = ofCheck.length > MOST_LINES + 1 ? MOST_LINES : ofCheck.length;
  const rest = ofCheck.slice(count);
  const restText = [`… and ${rest.length} more`, subjectsOf(rest)].filter(Boolean).join(": ");
  return [
    ...ofCheck.slice(0, count).map((warning) => inOneLine(warning, terminal)),
    ...(rest.length > 0 ? indented(restText, 2, terminal) : []),
  ];
}

/** A few warnings are shown in full, and those that differ only in their tool count as one. Many get a line each. */
export function warningBlocks(warnings: Entry[], terminal: Terminal): string[][] {
  const twins = groupBy(warnings, ({ finding: { check, message, evidence } }) =>
    JSON.stringify([check, message, evidence]),
  );
  if (twins.size <= MOST_IN_FULL) return [...twins.values()].map((group) => inFull(group, terminal));
  const byCheck = groupBy(warnings, ({ finding }) => finding.check);
  return [
    [
      terminal.paint("bold", `${counted(warnings.length, "warning")}, in full with --html or --json:`),
      ...[...byCheck.values()].flatMap((ofCheck) => foldedLines(ofCheck, terminal)),
    ],
  ];
}
