// Preloaded into every Node process that the server's command starts.
import { randomUUID } from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { isMainThread } from "node:worker_threads";
import { answersFrom } from "./answers.js";
import { blockSockets } from "./block-sockets.js";
import { isPackageManager, watchRole } from "./launchers.js";
import { recordFetch } from "./record-fetch.js";
import { recordHttp } from "./record-http.js";
import { replayFetch } from "./replay-fetch.js";
import { replayHttp } from "./replay-http.js";
import { appendTo, readSettings, type Settings, type Step } from "./workspace.js";

function record(folder: string): void {
  const newLog = (): ((step: Step) => void) => {
    const call = randomUUID();
    return (step) => appendTo(folder, "steps", { call, ...step });
  };
  recordFetch(newLog);
  recordHttp(newLog);
}

function replay(folder: string, settings: Settings): void {
  const answer = answersFrom(folder, settings);
  blockSockets((miss) => appendTo(folder, "misses", miss));
  replayFetch(answer);
  replayHttp(answer);
}

/** Records or replays this process's HTTP for the session that works in `folder`. */
export function hook(folder: string): void {
  if (isPackageManager()) return;
  const settings = readSettings(folder);
  if (settings.mode === "record") record(folder);
  else replay(folder, settings);
  if (isMainThread) watchRole((serves) => appendTo(folder, "processes", { pid: process.pid, serves }));
  // Without this, `import { request } from "node:http"` would give the original.
  syncBuiltinESMExports();
}
