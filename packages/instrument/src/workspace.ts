import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Thrown } from "@toolshape/core";
import { createTally, type Tally } from "./coverage/tally.js";
import type { CountLines, LogRecord, Question } from "./records.js";
import { createSources, type Sources } from "./source/sources.js";
import { type ExceptionRecord, exceptionReader } from "./source/thrown.js";
import { createWatchPolicy, type WatchPolicy } from "./watch-policy.js";

/** What all starts and copies of the code under test have in common. */
export interface Workspace {
  /** Holds the preloads and their logs. */
  readonly folder: string;
  readonly countLines: CountLines;
  readonly sources: Sources;
  readonly tally: Tally;
  readonly watching: WatchPolicy;
  /** For each server that is running, the way to ask its preloads. */
  readonly running: Set<(question: Question) => Promise<void>>;
  /** The tools whose calls must be the only one in flight. */
  readonly alone: Set<{ toolName: string | undefined }>;
  readonly state: {
    /** A preload has answered from inside the server. */
    hasLoaded: boolean;
    /** The server does not start with the preloads. */
    isRefused: boolean;
    /** Node logs its lines only on request, so a process that is killed takes them with it. */
    isNode: boolean;
    hasLostCounts: boolean;
    hasHung: boolean;
  };
  /** A path in the folder that nothing has used, less an ending. */
  newStem(): string;
  add(record: LogRecord, isAtStart: boolean): void;
  readExceptions(records: readonly ExceptionRecord[]): Thrown[];
  close(): void;
}

export function createWorkspace(countLines: CountLines): Workspace {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "toolshape-inside-")));
  const sources = createSources();
  const tally = createTally(sources);
  const state = {
    hasLoaded: false,
    isRefused: false,
    isNode: false,
    hasLostCounts: false,
    hasHung: false,
  };
  let stems = 0;

  function close(): void {
    process.off("exit", close);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
  process.once("exit", close);

  return {
    folder,
    countLines,
    sources,
    tally,
    state,
    watching: createWatchPolicy(),
    running: new Set(),
    alone: new Set(),
    newStem: () => join(folder, `${++stems}`),
    add(record, isAtStart) {
      if (record.type === "hello") sources.addOwnFolder(record.ownFolder);
      if (record.type === "python-file") sources.addOwnFile(record.file);
      if (record.type === "script") sources.addScript(record.file, record.text);
      state.isNode ||= record.type === "counts";
      tally.add(record, isAtStart);
    },
    readExceptions: exceptionReader(sources),
    close,
  };
}
