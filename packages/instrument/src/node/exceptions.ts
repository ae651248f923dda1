import type { Debugger, Runtime } from "node:inspector";
import { FRAMEWORK } from "../own-code.js";
import type { Inspection } from "./inspection.js";
import { guarded, type Log } from "./log.js";
import { areStacksMapped, framesIn, traceOf } from "./stack.js";

// A pause takes half a millisecond, so code that throws in a loop would seem to hang.
const MOST_PAUSES_FOR_A_REQUEST = 100;
const MOST_FRAMES = 30;
const LONGEST_MESSAGE = 1000;
const BUILTIN_FRAME = /^\s+at (.+) \(<anonymous>\)/;

/**
 * Gives a function that starts or stops logging each exception, caught or not.
 * @param bytesRead Grows with each request.
 */
export function exceptionWatcher(
  inspection: Inspection,
  log: Log,
  bytesRead: () => number,
): (isOn: boolean) => void {
  const { session, post, setDebugger, fileOfScript } = inspection;
  let request = { bytes: 0, pauses: 0 };

  function setWatching(isOn: boolean): void {
    post("Debugger.setPauseOnExceptions", { state: isOn ? "all" : "none" });
    log({ type: "watching", isOn });
  }

  /** Reads the error's own data, and runs none of its getters. */
  function fieldsOf(objectId: string): Map<string, unknown> {
    const { result } = post<Runtime.GetPropertiesReturnType>("Runtime.getProperties", {
      objectId,
      ownProperties: true,
    });
    return new Map(result.map(({ name, value }) => [name, value?.value]));
  }

  function onPause({ reason, data, callFrames }: Debugger.PausedEventDataType): void {
    if (reason !== "exception" && reason !== "promiseRejection") return;
    if (request.bytes !== bytesRead()) request = { bytes: bytesRead(), pauses: 0 };
    if (++request.pauses > MOST_PAUSES_FOR_A_REQUEST) setWatching(false);
    const { className = "", description = "", objectId, value } = data as Runtime.RemoteObject;
    const fields = objectId === undefined ? undefined : fieldsOf(objectId);
    const message = `${fields?.get("message") ?? value ?? ""}`;
    const trace = traceOf(description, message);
    log({
      type: "node-exception",
      name: className,
      message: message.slice(0, LONGEST_MESSAGE),
      code: `${fields?.get("code") ?? ""}`,
      frames: callFrames.slice(0, MOST_FRAMES).map(({ location }) => ({
        file: fileOfScript(location.scriptId),
        line: location.lineNumber + 1,
        column: (location.columnNumber ?? 0) + 1,
      })),
      stack: framesIn(trace),
      isMapped: areStacksMapped(),
      builtin: BUILTIN_FRAME.exec(trace)?.[1],
      isRejection: reason === "promiseRejection",
    });
  }

  session.on("Debugger.paused", ({ params }) => guarded(onPause)(params));
  return (isOn) => {
    setDebugger(true);
    // An SDK throws for each input that it refuses.
    post("Debugger.setBlackboxPatterns", { patterns: [FRAMEWORK] });
    setWatching(isOn);
    setDebugger(isOn);
  };
}
