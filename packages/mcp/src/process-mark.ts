// A daemon has left its parent and its session, so only something that it inherited shows whose it is.
import { execFile } from "node:child_process";
import { accessSync, constants, readFileSync, statSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import { promisify } from "node:util";
import type { Launch } from "@toolshape/core";

const VARIABLE = "TOOLSHAPE_PROCESS_MARK";
const PRLIMIT = "/usr/bin/prlimit";

function isProgram(path: string): boolean {
  try {
    accessSync(path, constants.X_OK);
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

function readProc(pid: number | "self", file: string): string {
  try {
    return readFileSync(`/proc/${pid}/${file}`, "latin1");
  } catch {
    return "";
  }
}

function lockLimitOf(pid: number | "self"): { soft?: string; hard?: string } {
  return /^Max file locks +(?<soft>\S+) +(?<hard>\S+)/m.exec(readProc(pid, "limits"))?.groups ?? {};
}

// Linux does not enforce the limit on file locks, so it can carry any number. That is a better mark than a
// variable: it survives `env -i`, and a tool that shows its environment gives the same reply on each start.
const marksByLimit = (): boolean => isProgram(PRLIMIT) && lockLimitOf("self").hard === "unlimited";

function canRun({ command, cwd, env }: Launch): boolean {
  const folders = command.includes("/") ? [""] : (env.PATH ?? "/usr/bin:/bin").split(delimiter);
  return folders.some((folder) => isProgram(resolve(cwd, folder, command)));
}

// It need only be unlikely, and loading `crypto` would slow every start.
export const newMark = (): string => String(2 ** 40 + Math.floor(Math.random() * 2 ** 47));

/** The same launch, with a mark that all its processes inherit. */
export function withMark(launch: Launch, mark: string): Launch {
  if (process.platform === "win32") return launch;
  if (!marksByLimit()) return { ...launch, env: { ...launch.env, [VARIABLE]: mark } };
  // Started directly, a missing command fails with its own error code.
  if (!canRun(launch)) return launch;
  return { ...launch, command: PRLIMIT, args: [`--locks=${mark}:`, "--", launch.command, ...launch.args] };
}

/** Those of the processes that have the mark. */
export async function markedAmong(pids: readonly number[], mark: string): Promise<Set<number>> {
  if (process.platform === "win32") return new Set();
  if (marksByLimit()) return new Set(pids.filter((pid) => lockLimitOf(pid).soft === mark));
  const assignment = `${VARIABLE}=${mark}`;
  if (process.platform === "linux")
    return new Set(pids.filter((pid) => readProc(pid, "environ").includes(assignment)));
  const { stdout } = await promisify(execFile)("ps", ["-AEww", "-o", "pid=", "-o", "command="], {
    timeout: 10_000,
    maxBuffer: 64 * 2 ** 20,
  }).catch(() => ({ stdout: "" }));
  const lines = stdout.split("\n").filter((line) => line.includes(assignment));
  return new Set(lines.map((line) => Number.parseInt(line, 10)));
}
