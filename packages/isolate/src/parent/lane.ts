import type { Outcome } from "@toolshape/core";
import { IMPORT_LIMIT_MS } from "../limits.js";
import type { Report } from "../protocol.js";
import { startCallClock } from "./call-clock.js";
import { type HostSettings, startHostProcess } from "./host-process.js";
import type { Attempt, Job } from "./job.js";

/** One host from its start to its end, and the batch that it is running. */
export interface Lane {
  state: "loading" | "idle" | "running" | "ending";
  /** How many calls it has finished. */
  calls: number;
  /** How many calls its next batch should have. */
  batchSize: number;
  /** Its call has been waiting a while without using the CPU. */
  parked: boolean;
  run(batch: Job[]): void;
  retire(): void;
  ended: Promise<void>;
}

export interface LaneOwner {
  /** The share of its timeout that a call gets if it is not the lane's first. */
  patience(): number;
  /** Returns whether the lane may take more calls. */
  onAttempt(job: Job, attempt: Attempt): boolean;
  /** Hands back jobs that did not start. */
  onUnstarted(jobs: Job[]): void;
  onLoad(failure?: Outcome): void;
  onIdle(): void;
}

// Batches grow while they stay short, so that slow calls are spread over the lanes.
const BATCH_GROWTH = 16;
const LARGEST_BATCH = 1024;

export function startLane(settings: HostSettings, traced: boolean, owner: LaneOwner): Lane {
  const host = startHostProcess(settings, traced, onReport);
  const clock = startCallClock(onSilence);
  let batch: Job[] = [];
  let position = 0;
  let output = "";

  function startCall(): void {
    lane.parked = false;
    clock.start(batch[position]?.timeoutMs ?? 0, lane.calls === 0 ? 1 : owner.patience());
  }

  function endBatch(state: "idle" | "ending"): void {
    lane.state = state;
    owner.onUnstarted(batch.slice(position));
    batch = [];
    position = 0;
    clock.stop();
    if (state === "idle") owner.onIdle();
    else host.kill();
  }

  function endCall(end: Omit<Attempt, "alone" | "traced">): void {
    if (lane.state === "loading") owner.onLoad(end.outcome);
    const job = batch[position++];
    lane.batchSize = end.overtime ? position : Math.min(position * BATCH_GROWTH, LARGEST_BATCH);
    const alone = lane.calls++ === 0;
    if (!job || !owner.onAttempt(job, { alone, traced, ...end }) || end.spent) endBatch("ending");
    else if (end.outcome.kind === "crashed" || end.overtime || position === batch.length) endBatch("idle");
    else startCall();
  }

  /** For an end that the worker could not report. */
  function fail(outcome: Outcome, cutShort = false): void {
    endCall({
      outcome: output ? { ...outcome, output } : outcome,
      spent: true,
      cutShort,
      waiting: lane.parked,
    });
  }

  function onSilence(cutShort: boolean): void {
    const job = batch[position];
    if (job) fail({ kind: "timed-out", timeoutMs: job.timeoutMs }, cutShort);
    else fail({ kind: "crashed", reason: `its import took more than ${IMPORT_LIMIT_MS / 1000} s` });
  }

  function onReport(report: Report): void {
    if (lane.state === "ending") return;
    switch (report.type) {
      case "ended":
        endCall(report);
        break;
      case "loaded":
        owner.onLoad();
        endBatch("idle");
        break;
      case "started":
        startCall();
        break;
      case "answered":
        clock.awaitDrain();
        break;
      case "output":
        output = report.text;
        break;
      case "waiting":
        lane.parked = report.waiting;
        break;
      case "grew":
        // Any later call will run again alone, however it ends.
        if (lane.calls === 0) clock.noteGrowth(report.mb);
    }
  }

  const lane: Lane = {
    state: "loading",
    calls: 0,
    batchSize: 1,
    parked: false,
    run(jobs) {
      lane.state = "running";
      lane.parked = false;
      batch = jobs;
      clock.awaitStart(jobs[0]?.timeoutMs ?? 0);
      host.send(`[${jobs.map(({ text }) => text).join(",")}]`);
    },
    retire: () => endBatch("ending"),
    ended: host.ended.then((reason) => {
      if (lane.state !== "ending") fail({ kind: "crashed", reason });
    }),
  };
  return lane;
}
