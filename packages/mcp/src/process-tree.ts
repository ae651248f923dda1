// All that differs between platforms about starting and ending processes.
import { type ChildProcessWithoutNullStreams, execFile, spawn } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import crossSpawn from "cross-spawn";

const WINDOWS = process.platform === "win32";

/** `born` tells a process from a later one with the same id. */
type Row = { pid: number; parent: number; group: number; born: string };

function listFromProc(): Row[] {
  return readdirSync("/proc").flatMap((name) => {
    if (!/^\d+$/.test(name)) return [];
    try {
      const stat = readFileSync(`/proc/${name}/stat`, "latin1");
      const fields = stat.slice(stat.lastIndexOf(")") + 2).split(" ");
      // The session, which unlike the process group survives a shell's job control.
      return {
        pid: Number(name),
        parent: Number(fields[1]),
        group: Number(fields[3]),
        born: fields[19] ?? "",
      };
    } catch {
      return [];
    }
  });
}

async function listFromCommand(command: string, args: string[]): Promise<Row[]> {
  const { stdout } = await promisify(execFile)(command, args, { windowsHide: true, timeout: 10_000 });
  return [...stdout.matchAll(/^\s*(\d+)\s+(\d+)\s+(\d+)\s+(.+)/gm)].map(
    ([, pid, parent, group, born = ""]) => ({
      pid: Number(pid),
      parent: Number(parent),
      group: Number(group),
      born,
    }),
  );
}

async function listProcesses(since: number): Promise<Row[]> {
  if (process.platform === "linux") return listFromProc();
  if (!WINDOWS)
    return listFromCommand("ps", ["-A", "-o", "pid=", "-o", "ppid=", "-o", "pgid=", "-o", "lstart="]);
  // Windows has no groups, but an orphan keeps its parent's id. Older orphans may name a reused one.
  const script = `Get-CimInstance Win32_Process | Where-Object CreationDate -ge ([DateTimeOffset]::FromUnixTimeMilliseconds(${since}).LocalDateTime) | ForEach-Object { '{0} {1} {1} {2}' -f $_.ProcessId, $_.ParentProcessId, $_.CreationDate.Ticks }`;
  return listFromCommand("powershell.exe", ["-NoProfile", "-NonInteractive", "-Command", script]);
}

/** The root's group, the processes that were `known`, and all their descendants. */
async function membersOf(root: number, since: number, known: readonly Row[]): Promise<Row[]> {
  const rows = await listProcesses(since).catch(() => []);
  const wasKnown = (row: Row): boolean => known.some(({ pid, born }) => pid === row.pid && born === row.born);
  const members = new Set(rows.filter((row) => row.group === root || wasKnown(row)));
  for (const member of members) for (const row of rows) if (row.parent === member.pid) members.add(row);
  return [...members];
}

function kill(pid: number): void {
  try {
    process.kill(pid, "SIGKILL");
  } catch {
    // It has ended already.
  }
}

/** Kills the process `root`, which started after the time `since`, and all that it started. */
export async function killTree(root: number, since: number, known: readonly Row[] = []): Promise<void> {
  const members = await membersOf(root, since, known);
  if (!WINDOWS) kill(-root);
  for (const { pid } of members) kill(pid);
}

/** Starts a process that kills the tree if this one ends first. Returns the way to dismiss it. */
function startReaper(child: ChildProcessWithoutNullStreams, since: number): () => void {
  const entry = fileURLToPath(new URL("./mcp-reaper.entry.js", import.meta.url));
  const args = [entry, String(child.pid), String(since)];
  const options = { detached: true, windowsHide: true, env: { ...process.env, NODE_OPTIONS: "" } };
  // A shell waits at no cost. It holds the server's stdin open, so that the tree is whole when it is listed.
  const reaper = WINDOWS
    ? spawn(process.execPath, args, { ...options, stdio: ["pipe", "ignore", "ignore"] })
    : spawn("/bin/sh", ["-c", 'read _; exec "$@"', "sh", process.execPath, ...args], {
        ...options,
        stdio: ["pipe", "ignore", "ignore", child.stdin],
      });
  reaper.on("error", () => {});
  return () => reaper.kill("SIGKILL");
}

export interface ProcessTree {
  readonly child: ChildProcessWithoutNullStreams;
  /** Notes the present members, so that one which left the group is still found once its parent is gone. */
  survey(): Promise<unknown>;
  kill(): Promise<void>;
}

/** Starts a command whose processes all end when this one does, however that happens. */
export function spawnTree(
  command: string,
  args: readonly string[],
  options: { cwd: string | undefined; env: Record<string, string> },
): ProcessTree {
  const since = Date.now() - 100;
  // cross-spawn finds and quotes Windows's .cmd shims, such as npx. Elsewhere it is Node's own spawn.
  const child = crossSpawn(command, args, {
    ...options,
    detached: !WINDOWS,
    windowsHide: true,
  }) as ChildProcessWithoutNullStreams;
  const { pid } = child;
  if (pid === undefined) return { child, survey: async () => {}, kill: async () => {} };

  const dismissReaper = startReaper(child, since);
  let known: Promise<Row[]> = Promise.resolve([]);
  let killing: Promise<void> | undefined;
  return {
    child,
    survey: () => (known = known.then((rows) => (killing ? rows : membersOf(pid, since, rows)))),
    kill: () =>
      (killing ??= known.then(async (rows) => {
        await killTree(pid, since, rows);
        child.kill("SIGKILL");
        dismissReaper();
      })),
  };
}
