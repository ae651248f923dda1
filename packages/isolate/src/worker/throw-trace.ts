import { createRequire } from "node:module";
import { placeOfFrame } from "./place.js";
import { isError } from "./thrown.js";

export interface ThrowTrace {
  /** Forgets the throws so far. To be called before each call. */
  restart(): void;
  /** Where `thrown` was thrown, if it has no stack of its own to say so. */
  placeOf(thrown: unknown): string | undefined;
}

// A pause takes time for each frame on the stack, which must not add up to a timeout.
const FRAMES_PER_CALL = 500;

/** Has the debugger note where each value is thrown. Undefined where Node was built without one. */
export function traceThrows(): ThrowTrace | undefined {
  if (!process.features.inspector) return undefined;
  const { Session }: typeof import("node:inspector") = createRequire(import.meta.url)("node:inspector");
  const session = new Session();
  const sources = new Map<string, string>();
  const pauseOn = (state: "all" | "none"): void => session.post("Debugger.setPauseOnExceptions", { state });
  let framesLeft = 0;
  let lastPlace: string | undefined;

  session.connect();
  session.on("Debugger.scriptParsed", ({ params }) => sources.set(params.scriptId, params.url));
  session.on("Debugger.paused", ({ params: { callFrames, data } }) => {
    if (data && (data as { subtype?: string }).subtype !== "error") {
      const places = callFrames.map(({ location: { scriptId, lineNumber, columnNumber = 0 } }) =>
        placeOfFrame({ source: sources.get(scriptId) ?? "", line: lineNumber + 1, column: columnNumber + 1 }),
      );
      lastPlace = places.find((place) => place !== undefined) ?? lastPlace;
    }
    framesLeft -= callFrames.length;
    if (framesLeft <= 0) pauseOn("none");
  });
  session.post("Debugger.enable");

  return {
    restart() {
      if (framesLeft <= 0) pauseOn("all");
      framesLeft = FRAMES_PER_CALL;
      lastPlace = undefined;
    },
    placeOf: (thrown) => (isError(thrown) || framesLeft <= 0 ? undefined : lastPlace),
  };
}
