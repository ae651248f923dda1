import { syncBuiltinESMExports } from "node:module";
import threads from "node:worker_threads";
import { callOnMainThread } from "../main-thread-call.js";

/**
 * Lets a handler behave as it would in a server: one that is its own worker script takes its main branch,
 * and `process.chdir` and `process.umask` work, whose errors in a worker would pass for a rejection.
 * The function that it returns notes the working folder when first called, and later goes back there.
 */
export function imitateMainThread(): () => void {
  const { cwd } = process;
  let home: string | undefined;
  let moved = false;
  Object.assign(threads, { isMainThread: true, parentPort: null, workerData: null });
  syncBuiltinESMExports();
  process.umask = (mask?: string | number) => callOnMainThread("umask", mask) as number;
  process.chdir = (folder) => {
    callOnMainThread("chdir", folder);
    moved = true;
  };
  return () => {
    if (home === undefined) home = cwd();
    else if (moved) callOnMainThread("chdir", home);
    moved = false;
  };
}
