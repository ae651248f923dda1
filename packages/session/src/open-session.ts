import { existsSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { ToolshapeError } from "@toolshape/core";
import { recordedCalls } from "./recording.js";
import { assertReplaceable, readSessionFile, writeSessionFile } from "./session-file.js";
import { createWorkspace, entriesOf, type Miss, setMark } from "./workspace.js";

export interface SessionOptions {
  /** `record` lets the server's HTTP calls through and keeps them. `replay` answers them from `file`. */
  mode: "record" | "replay";
  file: string;
  /** Values to mask wherever they stand, beside those that their names or shapes give away. Default: none. */
  secrets?: readonly string[];
  /** The server's own NODE_OPTIONS, which the session extends. Default: this process's. */
  nodeOptions?: string;
}

/** The outbound HTTP of one run, over all the processes and restarts of its server. */
export interface Session {
  /** What to add to the server's environment. */
  env: Record<string, string>;
  /** Throws a ToolshapeError unless the hook is in the server. Call it once the server has answered on stdio. */
  assertHooked(): void;
  /** The distinct requests that a replay could not answer so far, whatever the server made of the error. */
  misses(): Miss[];
  /** Says whether the requests to come serve the tester's own probes and controls, which a recording need not hold. */
  markOwn(isOwn: boolean): void;
  /** The misses of those requests. `misses` leaves them out. */
  ownMisses(): Miss[];
  /** Writes what was recorded so far, whole or not at all, to `options.file` (default: the session's file). */
  save(options?: { file?: string }): { file: string; calls: number };
  /** Removes the temporary files, and with them whatever was not saved. */
  close(): void;
}

/**
 * The script for `--require`. `--import` would send the server's entry through the ESM loader, which breaks
 * ts-node. The script names the folder itself, so NODE_OPTIONS is all that a launcher must pass on.
 */
function writePreload(folder: string): string {
  const entry = fileURLToPath(new URL("./session-hook.entry.js", import.meta.url));
  const preload = join(folder, "preload.cjs");
  // In the thread that runs `--loader` hooks, Node 22 cannot require an ES module.
  const canLoad = 'process.features.require_module && !require("node:worker_threads").isInternalThread';
  writeFileSync(preload, `if (${canLoad}) require(${JSON.stringify(entry)}).hook(__dirname);\n`);
  return preload;
}

function distinctMisses(folder: string, log: "misses" | "ownMisses"): Miss[] {
  return [...new Map([...entriesOf(folder, log)].map((miss) => [miss.message, miss])).values()];
}

function assertHooked(folder: string): void {
  const roles = new Map([...entriesOf(folder, "processes")].map(({ pid, serves }) => [pid, serves]));
  if ([...roles.values()].includes(true)) return;
  throw new ToolshapeError(
    "bad-session",
    "The session's hook did not load in the server, so its HTTP calls can be neither recorded nor replayed.",
    "Sessions need a server that runs on Node 20.19 or later, on this machine, and inherits NODE_OPTIONS. Test any other without a session.",
  );
}

/**
 * Prepares to record or replay the HTTP calls of a Node server. Throws a ToolshapeError if `file` cannot be
 * replayed, or if recording would overwrite something that is not a session.
 */
export function openSession(options: SessionOptions): Session {
  const { mode, file, secrets = [], nodeOptions = process.env.NODE_OPTIONS ?? "" } = options;
  if (mode !== "record" && mode !== "replay")
    throw new ToolshapeError("usage", `A session has no mode "${mode}".`, 'Use "record" or "replay".');
  if (mode === "record") assertReplaceable(file);
  const folder = createWorkspace({ mode, secrets, calls: mode === "replay" ? readSessionFile(file) : [] });
  const preload = writePreload(folder);

  const openFolder = (): string => {
    if (existsSync(folder)) return folder;
    throw new ToolshapeError("usage", "The session is closed.", "Call close() last.");
  };
  const close = (): void => {
    process.off("exit", close);
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  };
  // The folder holds unmasked traffic, which must not outlast a `process.exit`.
  process.once("exit", close);

  return {
    // The hook goes first, so that it also sees what other preloads do.
    env: { NODE_OPTIONS: `--require "${preload.replace(/["\\]/g, "\\$&")}" ${nodeOptions}`.trim() },
    assertHooked: () => assertHooked(openFolder()),
    misses: () => distinctMisses(openFolder(), "misses"),
    markOwn: (isOwn) => setMark(openFolder(), "own", isOwn),
    ownMisses: () => distinctMisses(openFolder(), "ownMisses"),
    save: ({ file: target = file } = {}) => {
      if (mode === "replay")
        throw new ToolshapeError(
          "usage",
          "A replay has nothing to save.",
          'Open the session with mode "record".',
        );
      const calls = recordedCalls(openFolder(), secrets);
      writeSessionFile(target, calls);
      return { file: target, calls: calls.length };
    },
    close,
  };
}
