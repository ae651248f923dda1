import { execFile } from "node:child_process";
import { basename, dirname, isAbsolute, join, resolve } from "node:path";
import { promisify } from "node:util";
import { type Launch, ToolshapeError } from "@toolshape/core";
import type { FileChange } from "./changes.js";
import { type Keeper, startKeeper } from "./keeper.js";
import { layoutOf } from "./layers.js";
import { readMountPoints } from "./parts.js";
import { findProgram, isFolder, isWithin, realPath } from "./paths.js";
import type { PlantedEntry } from "./plant.js";
import { findPrograms, setUpFailure } from "./programs.js";
import { type Setting, wrap } from "./wrap.js";
import { writableFolders } from "./writable.js";

export interface SandboxOptions {
  /** The server's own command, from which the writable folders are found. */
  launch: Launch;
  /** The variables that the user passed. Folders that they name are writable. Default: none. */
  passedEnv?: Readonly<Record<string, string>>;
  /** Folders in which writes are real, and seen on both sides. Default: none. */
  shared?: readonly string[];
  /** Ports of 127.0.0.1 that lead to the same port outside. Default: none. */
  ports?: readonly number[];
}

/** Throw-away state with no network, for one server process at a time. */
export interface Sandbox {
  /** The folders in which writes succeed and are thrown away, with links resolved. One may lie in another. */
  readonly writable: readonly string[];
  /** A launcher that starts a command on the current state. It must be the last launcher to apply. */
  wrap(launch: Launch): Launch;
  /** Gives later starts a fresh state, with only what was planted. A running server keeps the old one. */
  reset(): Promise<void>;
  /** What has changed in the current state since this was last asked, or since the reset. */
  changes(): Promise<FileChange[]>;
  /** Puts entries into the current state and all later ones. A running server sees them at once. */
  plant(entries: readonly PlantedEntry[]): Promise<void>;
  /** Ends every process in the sandbox, and discards the state. */
  close(): Promise<void>;
}

const MOST_ATTEMPTS = 5;

function checkOptions({ launch: { command, cwd, env }, shared = [], ports = [] }: SandboxOptions): void {
  for (const folder of [cwd, ...shared])
    if (!isAbsolute(folder) || !isFolder(folder))
      throw new ToolshapeError(
        "usage",
        `The sandbox needs ${folder}, which is not a folder.`,
        "Give the absolute path of a folder that exists.",
      );
  for (const port of ports)
    if (!Number.isInteger(port) || port < 1 || port > 65_535)
      throw new ToolshapeError(
        "usage",
        `The sandbox cannot open port ${port}.`,
        "Give a whole number from 1 to 65535.",
      );
  if (!findProgram(command, env.PATH, cwd))
    throw new ToolshapeError(
      "start-failed",
      `The server did not start: the command \`${command}\` was not found.`,
      "Check that the command is installed, on PATH and executable, with each argument a word of its own.",
    );
}

/** The entry with the links among its folders resolved. Throws unless it lies in the throw-away state. */
function located(entry: PlantedEntry, writable: readonly string[], shared: readonly string[]): PlantedEntry {
  const given = resolve(entry.path);
  const path = entry.kind === "folder" ? realPath(given) : join(realPath(dirname(given)), basename(given));
  const isIn = (folders: readonly string[]): boolean => folders.some((folder) => isWithin(path, folder));
  if (isAbsolute(entry.path) && isIn(writable) && !isIn(shared)) return { ...entry, path };
  throw new ToolshapeError(
    "usage",
    `${entry.path} cannot be planted: it is not in the sandbox's throw-away state.`,
    `Give an absolute path under one of: ${writable.join(", ")}.`,
  );
}

/** Starts a command that does nothing, so that a fault of the sandbox is never taken for the server's. */
async function tryStart(setting: Setting, generation: number, cwd: string): Promise<void> {
  const { command, args } = wrap(
    { command: "/bin/sh", args: ["-c", ":"], cwd, env: {} },
    setting,
    generation,
  );
  await promisify(execFile)(command, args, { env: {} }).catch(
    (error: { stderr?: string; code?: unknown }) => {
      throw setUpFailure(error.stderr || String(error.code));
    },
  );
}

function sandboxOn(keeper: Keeper, setting: Setting, writable: string[], firstGeneration: number): Sandbox {
  let generation = firstGeneration;
  return {
    writable,
    wrap(launch) {
      keeper.assertRunning();
      return wrap(launch, setting, generation);
    },
    async reset() {
      generation = await keeper.ask("reset");
    },
    changes: () => keeper.ask("changes"),
    async plant(entries) {
      const checked = entries.map((entry) => located(entry, writable, setting.shared));
      await keeper.ask("plant", checked).catch((error: Error) => {
        if (error instanceof ToolshapeError) throw error;
        throw new ToolshapeError("usage", error.message, "Choose another path.");
      });
    },
    close: keeper.stop,
  };
}

/** Opens a sandbox for a server. Throws a ToolshapeError with the remedy where there can be none. */
export async function openSandbox(options: SandboxOptions): Promise<Sandbox> {
  const programs = await findPrograms();
  checkOptions(options);
  const { launch, passedEnv = {} } = options;
  const shared = (options.shared ?? []).map(realPath).sort();
  const ports = [...new Set(options.ports)];
  const writable = writableFolders(launch, passedEnv).filter(
    (folder) => !shared.some((each) => isWithin(folder, each)),
  );

  for (let attempt = 1; ; attempt++) {
    const layout = layoutOf(writable, readMountPoints());
    let keeper: Keeper | undefined;
    try {
      keeper = await startKeeper({ bwrap: programs.bwrap, layout, shared, ports });
      const setting = { ...programs, ...layout, pid: keeper.pid, shared };
      const generation = await keeper.ask("reset");
      await tryStart(setting, generation, launch.cwd);
      return sandboxOn(keeper, setting, writable, generation);
    } catch (error) {
      await keeper?.stop();
      // A folder may vanish between being listed and being mounted.
      if (attempt === MOST_ATTEMPTS || !/No such file|ENOENT/.test(String(error))) throw error;
    }
  }
}
