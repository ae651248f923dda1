import type { Launch } from "@toolshape/core";
import { askToExit, type StopHabits, type Stoppable } from "./orderly-stop.js";
import { spawnTree } from "./process-tree.js";
import type { StderrTail } from "./stderr-tail.js";
import { stdoutReader } from "./stdout-reader.js";
import { DONE, LARGEST_MESSAGE, type Wire, type WireListener } from "./wire.js";
import { within } from "./within.js";

// A process outside the tree may hold the pipes open for good.
const DRAIN_MS = 250;
const EXIT_AFTER_STDOUT_MS = 2000;
const FLOOD_CHARACTERS = 16_384;

/** How the reason begins when no process was made. */
export const NOT_RUN = "the command could not be run";

/** Starts the command and speaks newline-delimited JSON to it. */
export function stdioWire(
  launch: Launch,
  stderr: StderrTail,
  listener: WireListener,
  habits: StopHabits,
): Wire {
  const tree = spawnTree(launch);
  const { child } = tree;
  const stdout = stdoutReader(listener);

  const drained = new Promise((resolve) => child.on("close", resolve));
  const exited = new Promise<string>((resolve) => {
    child.on("error", (error: NodeJS.ErrnoException) => resolve(`${NOT_RUN} (${error.code})`));
    child.on("exit", (code, signal) =>
      resolve(signal ? `the server was killed by ${signal}` : `the server exited with code ${code}`),
    );
  });
  let terminating: Promise<boolean> | undefined;
  const ended = exited.then(async (reason) => {
    // SIGTERM ends a launcher at once, while the server behind it still cleans up.
    await terminating;
    await tree.kill();
    await within(DRAIN_MS, drained);
    stdout.end();
    for (const stream of child.stdio) stream?.destroy();
    listener.lose({ kind: "crashed", reason });
  });

  // A broken pipe says less than the exit that follows it.
  child.stdin.on("error", () => {});
  child.stderr.setEncoding("utf8").on("data", stderr.push);
  child.stdout.setEncoding("utf8").on("data", (chunk: string) => {
    stdout.push(chunk);
    if (chunk.length < FLOOD_CHARACTERS) return;
    // Left flowing, a flood would keep the deadline's timer from running.
    child.stdout.pause();
    setImmediate(() => child.stdout.resume());
  });
  child.stdout.on("end", async () => {
    if (await within(EXIT_AFTER_STDOUT_MS, exited)) return;
    listener.lose({ kind: "crashed", reason: "the server closed its stdout" });
  });

  const stoppable: Stoppable = {
    async closeStdin(ms) {
      await tree.survey();
      child.stdin.end();
      return (await within(ms, exited)) !== undefined;
    },
    terminate(ms) {
      const gone = drained.then(() => true);
      terminating = tree.terminate().then(async () => (await within(ms, gone)) ?? false);
      return terminating;
    },
  };

  return {
    transport: "stdio",
    stderr,
    takeNoise: stdout.takeNoise,
    started: () => void tree.survey(),
    send(_, text) {
      // Calls that are sent at once go in one write, so that they race on a busy machine too.
      child.stdin.cork();
      process.nextTick(() => child.stdin.uncork());
      // What a server does not read piles up here.
      if (child.stdin.writableLength < LARGEST_MESSAGE) child.stdin.write(`${text}\n`);
      return undefined;
    },
    async leave(timeoutMs) {
      if (await stoppable.closeStdin(timeoutMs)) return ended.then(() => DONE);
      habits.ignoresStdin = true;
      return { kind: "timed-out", timeoutMs };
    },
    async close(activity) {
      if (activity) await askToExit(stoppable, activity, habits);
      await tree.kill();
      await ended;
    },
  };
}
