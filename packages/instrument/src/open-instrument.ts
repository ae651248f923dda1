import type { Coverage, Target } from "@toolshape/core";
import type { ComparedString } from "./coverage/tally.js";
import { writePreloads } from "./launch.js";
import type { CountLines, Question } from "./records.js";
import { countHandler } from "./watched-handler.js";
import { isRelaunchable, watchedServer } from "./watched-server.js";
import { createWorkspace } from "./workspace.js";

export interface InstrumentOptions {
  /** Default: `if-cheap`. */
  countLines?: CountLines;
}

/** A look inside the code under test, over all its starts and copies. */
export interface Instrument {
  /** To be called in place of the given one. A server's outcomes have `inside`. */
  readonly target: Target;
  /** A sandbox must share this folder. */
  readonly folder: string;
  /** Makes sure that the exceptions of the calls to come are seen. That slows a server, so it starts without. */
  watchExceptions(): void;
  /** Does the same, and until `work` is done, keeps every other call away while one of this tool is in flight. */
  watchAlone<T>(toolName: string | undefined, work: () => Promise<T>): Promise<T>;
  /** The strings that the server's own code compares with. */
  comparedStrings(): Promise<ComparedString[]>;
  /** Whether `text` is written in the server's own code. */
  isWritten(text: string): boolean;
  /** What the calls have reached so far. Undefined if no lines were counted. */
  coverage(): Promise<Coverage | undefined>;
  /** Why nothing has been seen, if that is so. */
  failure(): string | undefined;
  /** Removes the temporary files. The target must have stopped. */
  close(): void;
}

const NOT_LOADED =
  "it is not a Node or Python 3.11+ process on this machine, or it does not heed NODE_OPTIONS or PYTHONPATH";

/** Undefined for a target that nothing can be loaded into, such as a server at a URL. */
export async function openInstrument(
  given: Target,
  { countLines = "if-cheap" }: InstrumentOptions = {},
): Promise<Instrument | undefined> {
  if (given.kind === "handler" ? !(countLines === "always" && given.observeWith) : !isRelaunchable(given))
    return undefined;
  const workspace = createWorkspace(countLines);
  const { folder, state, watching, tally, running } = workspace;
  const handler = given.kind === "handler" ? await countHandler(given, workspace) : undefined;
  const server = isRelaunchable(given) ? watchedServer(given, workspace) : undefined;
  if (server) {
    // The caller may have started it, and from here on only its copy is known.
    await given.stop();
    writePreloads(folder);
  }

  async function askAll(question: Question): Promise<void> {
    handler?.read();
    await Promise.all([...running].map((ask) => ask(question)));
  }

  return {
    target: server ?? given,
    folder,
    watchExceptions: watching.insist,
    watchAlone(toolName, work) {
      const request = { toolName };
      watching.want();
      workspace.alone.add(request);
      return work().finally(() => workspace.alone.delete(request));
    },
    comparedStrings: () => askAll("comparisons").then(tally.comparisons),
    isWritten: tally.holds,
    coverage: () => askAll("coverage").then(() => tally.coverage(state.hasLostCounts)),
    failure() {
      if (handler || state.hasLoaded) return undefined;
      return state.isRefused ? "it does not start with the preload" : NOT_LOADED;
    },
    close() {
      handler?.close();
      workspace.close();
    },
  };
}
