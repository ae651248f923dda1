// The tasks of a host's worker: `load` once, then `run` for each batch.
import { AsyncLocalStorage } from "node:async_hooks";
import { workerData } from "node:worker_threads";
import type { Json, Outcome } from "@toolshape/core";
import { openOutputTail } from "./output-tail.js";
import type { Batch, EndReport, WorkerData } from "./protocol.js";
import { captureOutput } from "./worker/capture-output.js";
import { guardProcess } from "./worker/guard-process.js";
import { Viewed } from "./worker/json-view.js";
import { trackLeftovers } from "./worker/leftovers.js";
import { type Handler, loadHandler } from "./worker/load-handler.js";
import { imitateMainThread } from "./worker/main-thread.js";
import { now, parse, sleepForGood } from "./worker/originals.js";
import { watchPrototype } from "./worker/pollution.js";
import { writeReport } from "./worker/report-line.js";
import { placeOfSyntaxError } from "./worker/syntax-place.js";
import { traceThrows } from "./worker/throw-trace.js";
import { crashOf, endingOfThrow, isError } from "./worker/thrown.js";

// Ample for describing an answer, however large.
const SPARE_MS = 800;

const setup: WorkerData = workerData;
const tail = openOutputTail(setup.tail);
const leftovers = trackLeftovers();
const trace = setup.traceThrows ? traceThrows() : undefined;

// Names the call that started the code now running. The import belongs to no call.
const owner = new AsyncLocalStorage<number>();
let currentCall = 0;
const isEarlierCalls = (): boolean => (owner.getStore() ?? currentCall) !== currentCall;

let handler: Handler;
let restoreFolder: () => void;
let pollutedKeys = (): string[] => [];

/** Reports the end of a call, and says whether the batch may go on. */
function finish(report: EndReport): boolean {
  const output = tail.read();
  const polluted = pollutedKeys();
  if (output !== "") report.outcome = { ...report.outcome, output };
  if (polluted.length > 0) report.outcome = { ...report.outcome, polluted };
  const spent = report.spent === true || polluted.length > 0;
  writeReport(setup.token, { ...report, spent });
  return !spent && report.outcome.kind !== "crashed";
}

/** Nothing of the handler runs after this. The parent ends the process. */
function halt(outcome: Outcome, stackless = false): never {
  finish({ type: "ended", outcome, spent: true, stackless });
  return sleepForGood();
}

function placed<T extends { place?: string }>(ending: T, thrown: unknown): T {
  return { ...ending, place: trace?.placeOf(thrown) ?? ending.place };
}

function haltOnStray(how: string, thrown: unknown): never {
  const crash = crashOf(isEarlierCalls() ? `work left by an earlier call ${how}` : how, thrown);
  return halt(placed(crash, thrown), !isError(thrown));
}

captureOutput((text) => isEarlierCalls() || tail.append(text));
guardProcess({ onStray: haltOnStray, onFatal: halt, onIdle: leftovers.onIdle });

export async function load(): Promise<void> {
  restoreFolder = imitateMainThread();
  leftovers.releaseHandles();
  leftovers.whenIdle(() => halt({ kind: "crashed", reason: "its top-level await never settles" }));
  try {
    const found = await loadHandler(setup.handlerFile);
    if (typeof found.handler !== "function") halt({ kind: "crashed", reason: found.problem });
    handler = found.handler;
  } catch (thrown) {
    const crash = crashOf("threw", thrown);
    halt({ ...crash, place: (isError(thrown) && placeOfSyntaxError(thrown)) || crash.place });
  }
  await leftovers.drain();
  pollutedKeys = watchPrototype();
  restoreFolder();
  writeReport(setup.token, { type: "loaded" });
}

async function callOnce(timeoutMs: number, input: Json | undefined): Promise<boolean> {
  currentCall += 1;
  tail.clear();
  trace?.restart();
  let answer: unknown;
  let threw = false;
  const startedAt = now();
  try {
    answer = await owner.run(currentCall, handler, input);
  } catch (thrown) {
    answer = thrown;
    threw = true;
  }
  const ms = now() - startedAt;
  // What follows is not the handler's time. The report is saved where it cannot matter.
  if (leftovers.exist() || timeoutMs - ms < SPARE_MS) writeReport(setup.token, { type: "answered" });
  const outcome: Outcome = threw
    ? placed(endingOfThrow(answer), answer)
    : { kind: "returned", value: new Viewed(answer) as unknown as Json };
  if (ms > timeoutMs && outcome.kind !== "crashed") halt({ kind: "timed-out", timeoutMs });
  const drained = await leftovers.drain();
  restoreFolder();
  return finish({ type: "ended", outcome, ms, spent: !drained, stackless: threw && !isError(answer) });
}

export async function run(line: string): Promise<void> {
  const batch: Batch = parse(line);
  writeReport(setup.token, { type: "started" });
  for (let index = 0; index < batch.length; index++) {
    const call = batch[index] as Batch[number];
    if (!(await callOnce(call[0], call.length > 1 ? call[1] : undefined))) return;
  }
}
