import { setTimeout as sleep } from "node:timers/promises";
import type { Inside, Launcher, Outcome, Site } from "@toolshape/core";
import { openChannel } from "./channel.js";
import { withPreloads } from "./launch.js";
import type { Frame, LogRecord, Question, RecordOf } from "./records.js";
import { siteOf } from "./source/site.js";
import { stoppedFrameOf } from "./source/stopped.js";
import type { ExceptionRecord } from "./source/thrown.js";
import type { EndedCall } from "./watch-policy.js";
import type { Workspace } from "./workspace.js";

/** One start of a server, with the preloads in it. */
export interface WatchedStart {
  launcher: Launcher;
  /** Tells the preloads that the server has started. What comes next waits for their answer. */
  greet(): void;
  /** Makes a call, and adds what happened inside. */
  call(send: () => Promise<Outcome>, isAlone: boolean): Promise<Outcome>;
  /** Asks for the lines that have not been logged, unless that would keep calls in flight waiting. */
  collect(): Promise<void>;
  /** The server must have ended, or be about to. */
  close(): void;
}

/** What has been logged while one call was in flight. */
interface Flight {
  /** Undefined if exceptions were not watched when it was sent. */
  records?: ExceptionRecord[];
  /** The watching has stopped since, as it does after too many exceptions. */
  isCutShort?: true;
  isShared?: true;
  isAlone: boolean;
}

function endOf(outcome: Outcome): EndedCall["end"] {
  if (outcome.kind === "timed-out") return "timed-out";
  return outcome.kind === "returned" && Object(outcome.value).isError !== true ? "succeeded" : "failed";
}

export function openStart(workspace: Workspace): WatchedStart {
  const { state, watching, sources, running, folder, countLines } = workspace;
  const channel = openChannel(workspace.newStem(), onRecord);
  const flights = new Set<Flight>();
  let greeting: Promise<void> | undefined;
  let switching: Promise<void> | undefined;
  let spinRequest: Promise<void> | undefined;
  let stopped: RecordOf<"stopped"> | undefined;
  let stalledAt: Frame | undefined;
  let isWatching = false;
  let owesCounts = false;

  function onRecord(record: LogRecord, isAtStart: boolean): void {
    workspace.add(record, isAtStart);
    if (record.type === "stopped") stopped = record;
    if (record.type === "python-frame" && sources.isOwn(record.file)) stalledAt ??= record;
    if (record.type === "answer") stalledAt = undefined;
    if (record.type === "node-exception" || record.type === "python-exception")
      for (const { records } of flights) records?.push(record);
    if (record.type !== "watching") return;
    isWatching = record.isOn;
    if (!isWatching) for (const flight of flights) flight.isCutShort = true;
  }

  async function ask(question: Question): Promise<void> {
    await greeting;
    const hasAnswered = channel.hasServer() && (await channel.ask(question));
    if (hasAnswered && question !== "watch" && question !== "unwatch") owesCounts &&= flights.size > 0;
  }

  /** Calls that wait for one switch share it. Python is never asked to stop. */
  function switchWatching(isOn: boolean): Promise<void> {
    switching ??= ask(isOn ? "watch" : "unwatch").finally(() => {
      switching = undefined;
    });
    return switching;
  }

  async function whereStopped({ kind }: Outcome): Promise<Site | undefined> {
    if (kind === "timed-out") {
      state.hasHung = true;
      if (!spinRequest) stopped = undefined;
      // The calls in flight miss their deadlines together.
      spinRequest ??= ask("spinning");
      await spinRequest;
      spinRequest = undefined;
    }
    // Python 3.11 sees where `sys.exit` is called only while it watches, as it then will when the crash is confirmed.
    if (kind === "crashed" && !state.isNode) watching.want();
    const frame = stopped ? stoppedFrameOf(stopped, sources) : stalledAt;
    return frame && siteOf(frame, sources);
  }

  async function insideOf(outcome: Outcome, { records, isCutShort, isShared }: Flight): Promise<Inside> {
    if (outcome.kind === "crashed" || outcome.kind === "timed-out")
      return { stoppedAt: await whereStopped(outcome) };
    return { exceptions: records && !isCutShort ? workspace.readExceptions(records) : undefined, isShared };
  }

  return {
    launcher: (launch) =>
      withPreloads(launch, folder, { ...channel.paths, countLines, hasHung: state.hasHung }),
    greet() {
      running.add(ask);
      greeting = channel.ask("coverage").then(() => {
        state.hasLoaded ||= channel.hasServer();
        greeting = undefined;
      });
    },
    async call(send, isAlone) {
      if (greeting) await greeting;
      if (!channel.hasServer()) return send();
      if (switching) await switching;
      const isWatched = isAlone || watching.isWanted();
      if (isWatched ? !isWatching : isWatching && state.isNode && flights.size === 0)
        await switchWatching(isWatched);
      while ([...flights].some((other) => isAlone || other.isAlone)) await sleep(1);
      if (isWatching) channel.read();
      const flight: Flight = { records: isWatching ? [] : undefined, isAlone };
      if (flights.add(flight).size > 1) for (const each of flights) each.isShared = true;
      const began = performance.now();
      const outcome = await send();
      owesCounts = countLines !== "if-free";
      channel.read();
      if (outcome.kind !== "timed-out") stalledAt = undefined;
      flights.delete(flight);
      const exceptions =
        flight.records && (flight.isCutShort ? Number.POSITIVE_INFINITY : flight.records.length);
      // Python cannot stop watching, so there only a hang matters, for the next start.
      if (state.isNode || outcome.kind === "timed-out")
        watching.observe({ end: endOf(outcome), ms: performance.now() - began, exceptions });
      return { ...outcome, inside: await insideOf(outcome, flight) };
    },
    async collect() {
      if (owesCounts && state.isNode && flights.size === 0) await ask("coverage");
    },
    close() {
      channel.close();
      running.delete(ask);
      state.hasLostCounts ||= owesCounts && state.isNode && !channel.haveEnded();
    },
  };
}
