// A host is a process with one worker, so that a death or a surge in memory has one possible cause.
// Its main thread runs none of the handler's code, and so is always free to watch and to end the group.
import { Socket } from "node:net";
import { fileURLToPath } from "node:url";
import { Piscina } from "piscina";
import { watchVitals } from "./host/vitals.js";
import { CALL_MEMORY_MB, IMPORT_MEMORY_MB, OUT_OF_MEMORY } from "./limits.js";
import { readLines } from "./lines.js";
import { serveMainThreadCall } from "./main-thread-call.js";
import { openOutputTail } from "./output-tail.js";
import { killGroup } from "./platform.js";
import { HOST_FD, type HostReport, type Setup, type WorkerData } from "./protocol.js";

// Leaves a handler the stack that it has on a main thread. A worker's default is four times that.
const STACK_MB = 1.15;

// Node makes this pipe non-blocking, and then a handler's `fs.writeSync(2, …)` throws whenever it is full.
(process.stderr as { _handle?: { setBlocking(on: boolean): void } })._handle?.setBlocking(true);

const parent = new Socket({ fd: HOST_FD });
const end = (): void => killGroup(process.pid);
parent.on("error", end).on("end", end);
// In case a handler closes that pipe: an orphan is given another parent.
const { ppid } = process;
setInterval(() => process.ppid === ppid || end(), 1000);

function startWorker(setup: Setup): (batch: string) => void {
  const tail = openOutputTail();
  const report = (message: HostReport, done?: () => void): void => {
    parent.write(`\n${setup.token}${JSON.stringify(message)}\n`, done);
  };
  const die = (reason: string): void => {
    report({ type: "output", text: tail.read() });
    report({ type: "dying", reason }, end);
  };
  const workerFailed = (error: NodeJS.ErrnoException): void =>
    die(error.code === "ERR_WORKER_OUT_OF_MEMORY" ? OUT_OF_MEMORY : `ended its worker: ${error.message}`);

  const pool = new Piscina({
    filename: new URL("./isolate-worker.entry.js", import.meta.url).href,
    workerData: {
      ...setup,
      ownFolder: fileURLToPath(new URL(".", import.meta.url)),
      tail: tail.memory,
    } satisfies WorkerData,
    minThreads: 1,
    maxThreads: 1,
    // With atomics an idle worker blocks, and its timers and rejections never fire.
    atomics: "disabled",
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: IMPORT_MEMORY_MB + CALL_MEMORY_MB, stackSizeMb: STACK_MB },
  });
  pool.on("error", workerFailed).on("message", serveMainThreadCall);
  // piscina would replace an idle worker with one that has no handler. A better reason may come first.
  pool.on("workerDestroy", () => setImmediate(die, "ended its worker"));
  const loaded = pool.run(undefined, { name: "load" }).catch(workerFailed);
  watchVitals(tail, loaded, report, () => die(OUT_OF_MEMORY));
  return (batch) => void pool.run(batch, { name: "run" }).catch(workerFailed);
}

let run: ((batch: string) => void) | undefined;
readLines(parent, (lines) => {
  for (const line of lines) {
    if (run) run(line);
    else run = startWorker(JSON.parse(line));
  }
});
