import type { Readable } from "node:stream";

/** Calls `onLines` with the lines that each chunk of `stream` completes. */
export function readLines(stream: Readable, onLines: (lines: string[]) => void): void {
  let unfinished = "";
  stream.setEncoding("utf8").on("data", (chunk: string) => {
    const lines = chunk.split("\n");
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? "";
    if (lines.length > 0) onLines(lines);
  });
}
