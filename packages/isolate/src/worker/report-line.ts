import { writeSync } from "node:fs";
import { WORKER_FD, type WorkerReport } from "../protocol.js";
import { jsonView } from "./json-view.js";
import { sleepForGood, toBytes } from "./originals.js";

const write = writeSync;

/** Returns once the report is in the pipe, where it outlives this process. */
export function writeReport(token: string, report: WorkerReport): void {
  const bytes = toBytes(`\n${token}${jsonView(report)}\n`);
  try {
    for (let sent = 0; sent < bytes.length; ) sent += write(WORKER_FD, bytes, sent);
  } catch {
    // The parent is gone, and the host is about to end the group; or the handler closed the pipe.
    sleepForGood();
  }
}
