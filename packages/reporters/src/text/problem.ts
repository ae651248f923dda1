import type { Detail, Problem } from "../content/problem.js";
import { plainCommand, plainLine } from "../plain-text.js";
import { columnsOf, indented, type Style, type Terminal, terminalOf, wrap } from "./terminal.js";

const MARKS: Record<Problem["severity"] | "mended" | "unchecked", [mark: string, Style]> = {
  error: ["✗", "red"],
  warning: ["!", "yellow"],
  mended: ["✓", "green"],
  unchecked: ["?", "yellow"],
};

const linesOf = (text: string): string[] => text.replaceAll("\t", "  ").trimEnd().split(/\r?\n/);

/** So that a long frame of a stack trace still reads as one. */
function wrapKeepingIndent(line: string, width: number): string[] {
  const indent = /^ {0,12}/.exec(line)?.[0] ?? "";
  return wrap(line.slice(indent.length), width - indent.length).map((part) => indent + part);
}

const CARETS = /^\s*[~^]+\s*$/;

/** A runtime points at a column with a line of carets, which fits the code above only while neither is wrapped. */
function outputLines(text: string, width: number): string[] {
  const lines = linesOf(text);
  return lines.flatMap((line, index) =>
    CARETS.test(line) || CARETS.test(lines[index + 1] ?? "")
      ? plainLine(line)
      : wrapKeepingIndent(line, width),
  );
}

const LAYOUTS: Record<Detail["form"], (text: string, width: number) => string[]> = {
  // An indented line is code, such as lines of config, which a break would spoil.
  prose: (text, width) =>
    linesOf(text).flatMap((line) => (line[0] === " " ? plainLine(line) : wrap(line, width))),
  output: outputLines,
  code: (text) => linesOf(text).map((line) => plainLine(line)),
  value: (text) => [plainLine(text)],
  command: (text) => [plainCommand(text)],
};

export function titleLine(
  { severity, kind, subject, tally }: Problem,
  { width, paint }: Terminal,
  state: keyof typeof MARKS = severity,
): string {
  const [mark, style] = MARKS[state];
  const head = `${mark} ${plainLine(kind)}`;
  const rest = subject.map((part) => `  ${plainLine(part)}`).join("");
  const title = paint("bold", paint(style, head) + rest);
  if (tally === undefined) return title;
  return title + " ".repeat(Math.max(2, width - columnsOf(head + rest + tally))) + paint("dim", tally);
}

function detailLines(details: Detail[], { width, paint }: Terminal): string[] {
  const column = details.reduce((widest, { label }) => Math.max(widest, label.length + 2), 8);
  return details.flatMap(({ label, form, text }) =>
    LAYOUTS[form](text, width - column - 2).map((line, index) => {
      const lead = index === 0 ? paint("dim", label.padEnd(column)) : " ".repeat(column);
      return `  ${lead}${form === "command" ? paint("cyan", line) : line}`.trimEnd();
    }),
  );
}

export function problemLines(problem: Problem, terminal: Terminal): string[] {
  return [
    titleLine(problem, terminal),
    ...indented(problem.message, 2, terminal),
    ...detailLines(problem.details, terminal),
  ];
}

/** A problem's message and details as the terminal shows them, for formats that hold preformatted text. */
export function problemText(problem: Problem): string {
  const [, ...lines] = problemLines(problem, terminalOf(false, 110));
  return lines.map((line) => line.slice(2)).join("\n");
}
