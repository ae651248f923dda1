import { existsSync } from "node:fs";
import { basename } from "node:path";
import { abbreviateText, type ServerTarget } from "@toolshape/core";
import { assertWritable } from "@toolshape/files";
import type { Invocation } from "../arguments/parse.js";
import type { Settings } from "../arguments/settings.js";
import { refuseUsage } from "../arguments/usage-error.js";
import { tell } from "../output/terminal.js";
import type { Write } from "../output/write-each.js";
import { serverAddress, serverTarget } from "./server.js";

/** A server to run against, with its outbound HTTP recorded or replayed if that was asked for. */
export interface ServerSetup {
  target: ServerTarget;
  /** In a replay, gives a line for each request that the session could not answer. */
  sessionMisses?(): string[];
  onSend?(isOwn: boolean): void;
  /** In a replay, says which recordings have not been used, if there are any. */
  tellOfUnused?(): void;
  /** The write that saves what was recorded. */
  recordingOf?(run: RecordedRun): Write;
}

interface RecordedRun {
  complete: boolean;
  passed: boolean;
}

const MOST_UNUSED_SHOWN = 5;
// Without the hook, neither would heed the proxy, and a replay would reach the real host.
const NEEDS_HOOK = /^(?:node|nodejs|docker|podman|nerdctl)(?:\.exe)?$/;

function refuseClashes({ session, recordSession, determinism, sandbox }: Settings): void {
  if (sandbox && recordSession !== undefined) {
    refuseUsage(
      "--sandbox cannot go with a session that is being recorded: the sandbox has no network, and cannot keep the order of a session's calls.",
      "Leave out one of them.",
    );
  }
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

function afterEachStart(server: ServerTarget, check: () => void): ServerTarget {
  const { withLauncher } = server;
  return {
    ...server,
    withLauncher: withLauncher && ((launcher) => afterEachStart(withLauncher(launcher), check)),
    async start() {
      const info = await server.start();
      check();
      return info;
    },
  };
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
  if (file === undefined) return work({ target: serverTarget(address, settings) });

  refuseClashes(settings);
  if ("url" in address)
    refuseUsage(
      "A session needs a server that toolshape starts, not one at a URL.",
      "Give the server's command after --.",
    );
  const server = serverTarget(address, settings);
  // There the recording is the stand-in upstream's to give.
  if (settings.sandbox) return work({ target: server });
  const mode = settings.session === undefined ? "record" : "replay";
  if (mode === "record") assertWritable(file, "session");
  const { openSession } = await import("@toolshape/session");
  const session = openSession({ mode, file, secrets: [...server.secrets, ...inputSecrets] });
  const needsHook = [server.launch?.command ?? "", ...(server.launch?.args ?? [])].some((word) =>
    NEEDS_HOOK.test(basename(word)),
  );

  const tellOfUnused = (): void => {
    const { unused } = session.usage();
    const more = unused.length > MOST_UNUSED_SHOWN ? ["…"] : [];
    const shown = [...unused.slice(0, MOST_UNUSED_SHOWN).map((line) => abbreviateText(line, 200)), ...more];
    if (unused.length > 0)
      tell(
        `The suite never used ${unused.length} recording(s) of ${file}: ${shown.join(", ")}. Record it again to drop them.`,
      );
  };
  const sessionMisses = (): string[] => session.misses().map(({ message }) => message);
  const saveRecording = ({ complete, passed }: RecordedRun): void => {
    const isKeptAside = !passed && existsSync(file);
    const saved = complete
      ? session.save(isKeptAside ? { file: file.replace(/(\.json)?$/, ".failed$1") } : {})
      : undefined;
    if (!saved) tell(`The run did not finish, so nothing was saved to ${file}.`);
    else
      tell(
        `Recorded ${saved.calls} call(s) in ${saved.file}${isKeptAside ? `; the run failed, so ${file} is as it was` : ""}.`,
      );
  };

  try {
    const attached = await session.attach(server);
    const target = needsHook ? afterEachStart(attached, session.assertHooked) : attached;
    return await work(
      mode === "replay"
        ? { target, sessionMisses, onSend: session.markOwn, tellOfUnused }
        : { target, recordingOf: (run) => ({ what: `session ${file}`, write: () => saveRecording(run) }) },
    );
  } finally {
    const { length } = session.ownMisses();
    if (length > 0)
      tell(
        `${file} has no answer for ${length} request(s) of toolshape's probes and controls, which got a network error. Record it again to cover them.`,
      );
    const { used, unused } = session.usage();
    if (!needsHook && used === 0 && unused.length > 0 && length + session.misses().length === 0)
      tell(
        `No request came to ${file}. If the server's HTTP client ignores HTTPS_PROXY, it has reached the real host.`,
      );
    session.close();
  }
}
