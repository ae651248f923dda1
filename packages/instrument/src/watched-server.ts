import {
  type Launcher,
  type ServerInfo,
  type ServerTarget,
  type Target,
  ToolshapeError,
} from "@toolshape/core";
import { openStart, type WatchedStart } from "./watched-start.js";
import type { Workspace } from "./workspace.js";

/** As when Docker passes NODE_OPTIONS on, or Node's permission model keeps the preload from being read. */
const BLAMES_PRELOAD = /toolshape-inside-|NODE_OPTIONS|ERR_ACCESS_DENIED/;

type Relaunchable = ServerTarget & Required<Pick<ServerTarget, "withLauncher">>;

/** In `{ ...target, call }`, `withLauncher` makes a target without that `call`, which must not be lost. */
export function isRelaunchable(target: Target): target is Relaunchable {
  if (target.kind !== "server" || !target.withLauncher) return false;
  const copy = target.withLauncher((launch) => launch);
  return (["start", "call", "stop"] as const).every((key) => `${copy[key]}` === `${target[key]}`);
}

/**
 * The server with the preloads in it, whose outcomes tell what happened inside.
 * @param later Applies after the preloads have been added, as a sandbox must.
 */
export function watchedServer(
  server: Relaunchable,
  workspace: Workspace,
  later: Launcher = (launch) => launch,
): ServerTarget {
  const { local, restartable, secrets } = server;
  const { state } = workspace;
  let current: WatchedStart | undefined;
  let stops = 0;

  const target = server.withLauncher((launch) => {
    current?.close();
    current = state.isRefused ? undefined : openStart(workspace);
    return later(current?.launcher(launch) ?? launch);
  });

  async function start(): Promise<ServerInfo> {
    const stopsBefore = stops;
    if (current) await current.collect();
    if (stops !== stopsBefore)
      throw new ToolshapeError(
        "start-failed",
        "The server was stopped before it started.",
        "Start it again.",
      );
    try {
      const info = await target.start();
      current?.greet();
      return info;
    } catch (error) {
      const mayBeRefusal = !state.isRefused && !state.hasLoaded && error instanceof ToolshapeError;
      if (!mayBeRefusal || !BLAMES_PRELOAD.test(error.message)) throw error;
      state.isRefused = true;
      return start();
    }
  }

  return {
    ...target,
    local,
    restartable,
    secrets,
    start,
    call(request) {
      if (!current) return target.call(request);
      const isAlone =
        request.kind === "tool" && [...workspace.alone].some(({ toolName }) => toolName === request.toolName);
      return current.call(() => target.call(request), isAlone);
    },
    async stop() {
      const ending = current;
      stops++;
      if (ending) await ending.collect();
      await target.stop();
      ending?.close();
    },
    withLauncher: (next) => watchedServer(server, workspace, (launch) => next(later(launch))),
  };
}
