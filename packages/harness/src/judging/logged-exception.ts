import { isAbsolute, relative } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { FAILURE_PREFIX } from "../wording/sdk.js";
import {
  EXCEPTION_WITH_FRAMES,
  FRAME_PLACE,
  FRAMEWORK_FILE,
  GO_FRAME,
  GO_HEAD,
  INSTALLED_FILE,
  RUST_PANIC,
} from "../wording/tracebacks.js";
import { type Frame, pythonTracebacksIn, type Traceback } from "./python-traceback.js";

/** An exception or a panic, as a server printed it on stderr. */
export interface LoggedException {
  /** Its class, or `panic`. */
  name: string;
  message: string;
  /** The innermost line of the server's own code. */
  place?: string;
  /** Where the traceback shows the source: who raised it. The `runtime` does so with no `raise` statement. */
  raisedBy?: "server" | "library" | "runtime";
}

function goPanicIn(log: string): Traceback | undefined {
  const head = GO_HEAD.exec(log);
  if (!head) return undefined;
  // The goroutine that failed comes first.
  const [, failed = ""] = log.slice(head.index).split(/^goroutine \d+ /m, 2);
  const frames = [...failed.matchAll(GO_FRAME)].map(([, file = "", position = ""]) => ({ file, position }));
  return { name: head[1] ?? "", message: head[2] ?? "", frames };
}

function rustPanicIn(log: string): Traceback | undefined {
  const [, file, position = "", message = ""] = RUST_PANIC.exec(log) ?? [];
  return file === undefined ? undefined : { name: "panic", message, frames: [{ file, position }] };
}

function thrownIn(log: string): Traceback | undefined {
  const [, name, message = "", lines = ""] = [...log.matchAll(EXCEPTION_WITH_FRAMES)].at(-1) ?? [];
  const frames = lines.split("\n").flatMap((line) => {
    const [, file, position] = FRAME_PLACE.exec(line.slice(0, 1000)) ?? [];
    return file && position ? { file, position } : [];
  });
  return name === undefined ? undefined : { name, message, frames };
}

function ownFrameOf(frames: readonly Frame[]): Frame | undefined {
  const candidates = frames.filter(({ file }) => !FRAMEWORK_FILE.test(file));
  return candidates.find(({ file }) => !INSTALLED_FILE.test(file)) ?? candidates[0];
}

function placeOf({ file, position }: Frame): string {
  const nearby = isAbsolute(file) ? relative(process.cwd(), file) : file;
  return `${nearby.startsWith("..") ? file : nearby}:${position}`;
}

/** The exception that ended a call, from what the server wrote to stderr during it. */
export function loggedExceptionIn(stderr: string | undefined): LoggedException | undefined {
  if (!stderr) return undefined;
  const log = stripVTControlCharacters(stderr).replaceAll("\r\n", "\n");
  const traceback =
    // An SDK wraps the tool's exception in one of its own.
    pythonTracebacksIn(log).findLast(({ message }) => !FAILURE_PREFIX.test(message)) ??
    goPanicIn(log) ??
    rustPanicIn(log) ??
    thrownIn(log);
  if (!traceback) return undefined;
  const { name, message, frames } = traceback;
  const [innermost] = frames;
  const own = ownFrameOf(frames);
  const raiser = innermost === own ? "server" : "library";
  return {
    name,
    message,
    place: own && placeOf(own),
    raisedBy: innermost?.source ? (/(?:^|: )raise\b/.test(innermost.source) ? raiser : "runtime") : undefined,
  };
}
