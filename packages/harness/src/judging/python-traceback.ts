import { PYTHON_EXCEPTION, PYTHON_FRAME, PYTHON_HEAD } from "../wording/tracebacks.js";

export interface Frame {
  file: string;
  /** `line`, or `line:column`. */
  position: string;
  /** The line of source, where the traceback shows it. */
  source?: string;
}

export interface Traceback {
  name: string;
  message: string;
  /** The innermost first. */
  frames: Frame[];
}

const MOST_MESSAGE_LINES = 30;

function tracebackOf(frames: Frame[], ending: readonly string[], separator: string): Traceback | undefined {
  const blank = ending.findIndex((line) => line.trim() === "");
  const lines = ending.slice(0, Math.min(blank < 0 ? ending.length : blank, MOST_MESSAGE_LINES));
  const [, name, message = ""] =
    PYTHON_EXCEPTION.exec(lines.map((line) => line.trim()).join(separator)) ?? [];
  return name === undefined
    ? undefined
    : { name: name.replace(/.*\./, ""), message, frames: frames.reverse() };
}

function plainTraceback(lines: readonly string[]): Traceback | undefined {
  const frames: Frame[] = [];
  for (const [index, line] of lines.entries()) {
    if (/^\S/.test(line)) return tracebackOf(frames, lines.slice(index), "\n");
    const [, file, position] = PYTHON_FRAME.exec(line) ?? [];
    const latest = frames.at(-1);
    if (file && position) frames.push({ file, position });
    else if (latest) latest.source ??= line.trim();
  }
  return undefined;
}

/** The `rich` package draws the frames in a box, and wraps paths and messages to fit it. */
function boxedTraceback(lines: readonly string[]): Traceback | undefined {
  const frames: Frame[] = [];
  let heading = "";
  for (const [index, line] of lines.entries()) {
    if (line.trimStart().startsWith("╰")) return tracebackOf(frames, lines.slice(index + 1), " ");
    const inside = line.trim().slice(1, -1).trimEnd();
    const latest = frames.at(-1);
    const source = /^ ❱ +\d+[ │]*(.*)/.exec(inside)?.[1];
    if (latest && source !== undefined) latest.source = source;
    // A heading starts at the box's edge, and source is indented.
    const isHeading =
      /^ [^\s❱]/.test(inside) && (heading !== "" || /^ (?:[/<]|[A-Z]:\\|\S+\.py:)/.test(inside));
    heading = isHeading ? heading + inside.trim() : "";
    const [, file, position] = /^(.+):(\d+) ?in/.exec(heading) ?? [];
    if (!file || !position) continue;
    frames.push({ file, position });
    heading = "";
  }
  return undefined;
}

/** Python's tracebacks in a log, in order. In a chain, the cause comes before the exception that it led to. */
export function pythonTracebacksIn(log: string): Traceback[] {
  return log
    .split(PYTHON_HEAD)
    .slice(1)
    .flatMap((section) => {
      const [head = "", ...lines] = section.split("\n");
      return (head.includes("╮") ? boxedTraceback(lines) : plainTraceback(lines)) ?? [];
    });
}
