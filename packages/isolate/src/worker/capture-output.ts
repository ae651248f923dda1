import type { Writable } from "node:stream";

/** Hands over whatever is written to `process.stdout` and `process.stderr`, and so to the console, at once. */
export function captureOutput(record: (text: string) => void): void {
  for (const stream of [process.stdout, process.stderr] as Writable[]) {
    stream._writev = (writes, done) => {
      for (const { chunk } of writes) record(chunk.toString());
      done();
    };
    // Plain text skips the stream's bookkeeping, which would turn a flood of short lines into a timeout.
    const write = stream.write.bind(stream) as (...parts: unknown[]) => boolean;
    stream.write = (...parts: unknown[]) => {
      if (parts.length > 1 || typeof parts[0] !== "string") return write(...parts);
      record(parts[0]);
      return true;
    };
  }
  // Otherwise the console adds an error listener and a callback to each write.
  Reflect.set(console, "_ignoreErrors", false);
}
