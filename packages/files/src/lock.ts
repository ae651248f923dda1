import * as fs from "node:fs";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { followLinks } from "./atomic-write.js";
import { fileFailure } from "./file-failure.js";

// A lock is held for one read and one write, so an older one was left by a process that was killed.
const STALE_MS = 30_000;
const RETRY_MS = 25;

/** Making a folder either succeeds or finds one, on every file system. */
function tryToMake(lock: string): boolean {
  try {
    fs.mkdirSync(lock);
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  }
  const madeAt = fs.statSync(lock, { throwIfNoEntry: false })?.mtimeMs;
  if (madeAt !== undefined && Math.abs(Date.now() - madeAt) > STALE_MS) release(lock);
  return false;
}

/** Removes only an empty folder, so never anything of the user's. */
function release(lock: string): void {
  try {
    fs.rmdirSync(lock);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}

async function acquire(path: string, what: string): Promise<string> {
  try {
    const lock = `${followLinks(path)}.toolshape-lock`;
    fs.mkdirSync(dirname(lock), { recursive: true });
    while (!tryToMake(lock)) await sleep(RETRY_MS);
    return lock;
  } catch (error) {
    throw fileFailure("write", `${what} ${path}`, error);
  }
}

/**
 * Runs `work` while no other process runs its own for the same file, so that reading and then writing it loses nothing.
 * @param what The file's role, such as "baseline", for messages.
 */
export async function withLock<T>(path: string, what: string, work: () => Promise<T>): Promise<T> {
  const lock = await acquire(path, what);
  try {
    return await work();
  } finally {
    release(lock);
  }
}
