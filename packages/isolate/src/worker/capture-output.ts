import type { Writable } from "node:stream";

/** Hands over whatever is written to `process.stdout` and `process.stderr`, and so to the console, at once. */
export function captureOutput(record: (text: string) => void): void {
  for (const stream of [process.stdout, process.stderr] as Writable[]) {
    stream._writev = (writes, done) => {
      for (const { chunk } of writes) record(chunk.toString());
      done();
    };
  }
}
