import { spawnSync } from "node:child_process";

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
