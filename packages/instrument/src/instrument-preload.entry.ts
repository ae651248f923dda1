// Preloaded into every Node process that the server's command starts, or into a handler's worker.
import { fileURLToPath } from "node:url";
import type { HandlerObserver } from "@toolshape/core";
import { inspect } from "./node/inspection.js";
import { guarded, openLog } from "./node/log.js";
import { serve } from "./node/serve.js";
import { packageOf } from "./own-code.js";
import { SETTINGS_VARIABLE } from "./records.js";

export function preload(): void {
  const settings = process.env[SETTINGS_VARIABLE];
  const watchdog = fileURLToPath(new URL("./instrument-watchdog.entry.js", import.meta.url));
  if (settings) serve(JSON.parse(settings), watchdog);
}

export function observe(logPath: string, handlerFile: string): HandlerObserver {
  const log = openLog(logPath);
  const ownFolder = packageOf(handlerFile);
  const { logCounts } = inspect(log, ownFolder, true);
  log({ type: "hello", ownFolder });
  return { loaded: guarded(logCounts), called: guarded(logCounts) };
}
