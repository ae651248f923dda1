import { existsSync } from "node:fs";
import type { ServerTarget } from "@toolshape/core";
import type { Invocation } from "../arguments/parse.js";
import type { Settings } from "../arguments/settings.js";
import { refuseUsage } from "../arguments/usage-error.js";
import { assertWritable } from "../files/atomic-write.js";
import { tell } from "../output/terminal.js";
import { serverAddress, serverTarget } from "./server.js";

/** A server to run against, with its outbound HTTP recorded or replayed if that was asked for. */
export interface ServerSetup {
  createTarget(): ServerTarget;
  /** Saves a recording. Gives a line for each request that a replay could not answer. */
  finish(run: { complete: boolean; passed: boolean }): string[];
}

function refuseClashes({ session, recordSession, determinism }: Settings): void {
  if (session !== undefined && recordSession !== undefined) {
    refuseUsage(
      "--session and --record-session exclude each other.",
      "Record in one run, and replay in the next.",
    );
  }
  if (determinism) {
    refuseUsage(
      `--determinism cannot go with ${session === undefined ? "--record-session" : "--session"}: a session holds the calls of one run, in order, and a second run would upset that order.`,
      "Check determinism in a run of its own, without a session.",
    );
  }
}

/** Runs `work` with the server of the command line, and cleans up after its session. */
export async function withServer<T>(
  invocation: Invocation,
  settings: Settings,
  inputSecrets: readonly string[],
  work: (setup: ServerSetup) => Promise<T>,
): Promise<T> {
  const address = await serverAddress(invocation, settings);
  const file = settings.session ?? settings.recordSession;
  if (file === undefined)
    return work({ createTarget: () => serverTarget(address, settings), finish: () => [] });

  refuseClashes(settings);
  if ("url" in address)
    refuseUsage(
      "A session needs a Node server that toolshape starts, not one at a URL.",
      "Give the server's command after --.",
    );
  const mode = settings.session === undefined ? "record" : "replay";
  if (mode === "record") assertWritable(file, "session");
  const { openSession } = await import("@toolshape/session");
  const secrets = [...serverTarget(address, settings).secrets, ...inputSecrets];
  const session = openSession({ mode, file, secrets, nodeOptions: address.env?.NODE_OPTIONS });
  const hooked = { ...address, env: { ...address.env, ...session.env } };

  function createTarget(): ServerTarget {
    const target = serverTarget(hooked, settings);
    const start = async (): ReturnType<ServerTarget["start"]> => {
      const info = await target.start();
      session.assertHooked();
      return info;
    };
    return { ...target, start };
  }

  const finish: ServerSetup["finish"] = ({ complete, passed }) => {
    if (mode === "replay") return session.misses().map(({ message }) => message);
    const isKeptAside = !passed && existsSync(file);
    const saved = complete
      ? session.save(isKeptAside ? { file: file.replace(/(\.json)?$/, ".failed$1") } : {})
      : undefined;
    if (!saved) tell(`The run did not finish, so nothing was saved to ${file}.`);
    else
      tell(
        `Recorded ${saved.calls} call(s) in ${saved.file}${isKeptAside ? `; the run failed, so ${file} is as it was` : ""}.`,
      );
    return [];
  };

  try {
    return await work({ createTarget, finish });
  } finally {
    session.close();
  }
}
