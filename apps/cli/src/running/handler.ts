import type { HandlerTarget } from "@toolshape/core";
import { createHandlerTarget, type HandlerOptions } from "@toolshape/isolate";
import { limitFlagsTo, refuseOperands } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { passedEnvironment } from "../arguments/passed-values.js";
import type { Settings } from "../arguments/settings.js";

/** Checks the command line for a handler's run, and gives the way to start the handler. */
export function handlerStarter(
  path: string,
  invocation: Invocation,
  settings: Settings,
): (options?: Pick<HandlerOptions, "autoStart">) => HandlerTarget {
  if (invocation.serverWords)
    refuseOperands(invocation, "Both a handler and a server are given, and a server brings its own schemas.");
  limitFlagsTo(invocation, "handler");
  const env = passedEnvironment(settings.env);
  // Two runs can be compared only if each case meets the same module state in both.
  const workers = settings.workers ?? (settings.determinism ? 1 : undefined);
  return (options) => createHandlerTarget(path, { ...options, workers, fresh: settings.fresh, env });
}
