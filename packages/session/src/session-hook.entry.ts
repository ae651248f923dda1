// Loaded by `--import` into every Node process that the server's command starts.
import { randomUUID } from "node:crypto";
import { syncBuiltinESMExports } from "node:module";
import { isMainThread } from "node:worker_threads";
import { answersFrom } from "./answers.js";
import { blockSockets } from "./block-sockets.js";
import { isPackageManager, watchRole } from "./launchers.js";
import { recordFetch } from "./record-fetch.js";
import { recordHttp } from "./record-http.js";
import { replayFetch } from "./replay-fetch.js";
import { appendTo, readSettings, type Settings, type Step } from "./workspace.js";

function record(folder: string): void {
  const newLog = (): ((step: Step) => void) => {
    const call = randomUUID();
    return (step) => appendTo(folder, "steps", { call, ...step });
  };
  recordFetch(newLog);
  recordHttp(newLog);
}

async function replay(folder: string, settings: Settings): Promise<void> {
  const { replayHttp } = await import("./replay-http.js");
  const answer = answersFrom(folder, settings);
  blockSockets((miss) => appendTo(folder, "misses", miss));
  replayFetch(answer);
  replayHttp(answer);
}

// The folder comes in the URL, so that NODE_OPTIONS is all that a launcher must pass on.
const folder = new URL(import.meta.url).searchParams.get("folder");

if (folder !== null && !isPackageManager()) {
  const settings = readSettings(folder);
  if (settings.mode === "record") record(folder);
  else await replay(folder, settings);
  if (isMainThread) watchRole((serves) => appendTo(folder, "processes", { pid: process.pid, serves }));
  // Without this, `import { request } from "node:http"` would give the original.
  syncBuiltinESMExports();
}
