// All that differs between operating systems.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const WINDOWS = process.platform === "win32";

/**
 * Spawn options that make a child the leader of a group, which Ctrl-C does not reach. Windows follows the
 * process tree instead; there, these let the child outlive its parent for long enough to end that tree.
 */
export const OWN_GROUP = { detached: true, windowsHide: true };

/** Ends a living group leader and all that it started. The leader may be this process. */
export function killGroup(leader: number): void {
  if (WINDOWS) spawnSync("taskkill", ["/pid", String(leader), "/t", "/f"], { windowsHide: true });
  else killOrphans(leader);
}

/** Ends what a dead leader left. On Windows its job object has done so, and its id may be another's by now. */
export function killOrphans(leader: number): void {
  try {
    if (!WINDOWS) process.kill(-leader, "SIGKILL");
  } catch {
    // The group is empty.
  }
}

/** The memory that this process has been granted, written to or not. Only Linux tells; elsewhere it is 0. */
export function grantedMb(): number {
  try {
    const status = process.platform === "linux" ? readFileSync("/proc/self/status", "latin1") : "";
    return Number(/^VmData:\s*(\d+) kB/m.exec(status)?.[1] ?? 0) / 1024;
  } catch {
    // A sandbox may hide /proc.
    return 0;
  }
}
