import { readFileSync } from "node:fs";
import { type Debugger, type Profiler, Session } from "node:inspector";
import { fileOf, isOwnFile } from "../own-code.js";
import type { CountedScript } from "../records.js";
import type { Log } from "./log.js";

/** This thread's own inspector session, which opens no port and answers at once. */
export interface Inspection {
  session: Session;
  post<Result>(method: string, params?: object): Result;
  /** `fileOfScript` needs the debugger. It slows every promise, but stays on where lines are counted: V8 drops their counters with it. */
  setDebugger(isOn: boolean): void;
  /** Also logs the script's text, if the file has another. */
  fileOfScript(scriptId: string): string;
  /** Logs how often each part of the server's own code has run since the last time. Nothing, where that is not counted. */
  logCounts(): void;
  /** Logs which scripts are the server's own, unless the counts tell that. */
  logScripts(): void;
}

function textOf(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return undefined;
  }
}

/** Must be called before the code to be counted is loaded. */
export function inspect(log: Log, ownFolder: string | undefined, countsLines: boolean): Inspection {
  const session = new Session();
  const files = new Map<string, string>();
  const described = new Set<string>();
  const listed = new Set<string>();
  let hasDebugger = false;

  function post<Result>(method: string, params: object = {}): Result {
    let answer: unknown;
    session.post(method, params, (_, result) => {
      answer = result;
    });
    return answer as Result;
  }

  function setDebugger(isOn: boolean): void {
    if (hasDebugger === isOn || (countsLines && !isOn)) return;
    hasDebugger = isOn;
    if (!isOn) return void post("Debugger.disable");
    post("Debugger.enable", { maxScriptsCacheSize: 0 });
    // A `debugger` statement must stay without effect.
    post("Debugger.setBreakpointsActive", { active: false });
  }

  /** @param length That of the script, where it is known without the debugger. */
  function describe(scriptId: string, file: string, length?: number): void {
    if (described.has(scriptId) || file.startsWith("node:")) return;
    described.add(scriptId);
    const stored = textOf(file);
    if (stored === undefined || (stored.length === length && /\.[cm]?js$/.test(file))) return;
    setDebugger(true);
    const { scriptSource } = post<Debugger.GetScriptSourceReturnType>("Debugger.getScriptSource", {
      scriptId,
    });
    if (scriptSource !== stored) log({ type: "script", file, text: scriptSource });
  }

  function countedOf({ scriptId, url, functions }: Profiler.ScriptCoverage): CountedScript[] {
    const file = fileOf(url);
    if (!isOwnFile(file, ownFolder)) return [];
    describe(scriptId, file, functions[0]?.ranges[0]?.endOffset);
    const counted = functions.map(({ functionName, ranges }): CountedScript["functions"][number] => ({
      name: functionName,
      ranges: ranges.map(({ startOffset, endOffset, count }) => [startOffset, endOffset, count]),
    }));
    return [{ file, functions: counted }];
  }

  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => files.set(params.scriptId, fileOf(params.url)));

  function fileOfScript(scriptId: string): string {
    const file = files.get(scriptId) ?? "";
    describe(scriptId, file);
    return file;
  }

  if (countsLines) {
    post("Profiler.enable");
    // Without `callCount`, V8 tells of each function only once, and so misses the branches that it takes later.
    post("Profiler.startPreciseCoverage", { callCount: true, detailed: true });
  }
  return {
    session,
    post,
    setDebugger,
    fileOfScript,
    logCounts() {
      const counted =
        countsLines && post<Profiler.TakePreciseCoverageReturnType>("Profiler.takePreciseCoverage");
      log({ type: "counts", scripts: counted ? counted.result.flatMap(countedOf) : [] });
    },
    logScripts() {
      if (countsLines) return;
      const hadDebugger = hasDebugger;
      // The debugger is told of every script as it starts.
      if (files.size === 0) setDebugger(true);
      const own = [...files].filter(([id, file]) => !listed.has(id) && isOwnFile(file, ownFolder));
      for (const [id] of own) listed.add(id);
      log({ type: "loaded", files: own.map(([id]) => fileOfScript(id)) });
      setDebugger(hadDebugger);
    },
  };
}
