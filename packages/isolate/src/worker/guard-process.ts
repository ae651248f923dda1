import type { Ending } from "@toolshape/core";
import { apply, OriginalError } from "./originals.js";
import { placeOf } from "./place.js";

interface Listeners {
  /** Nothing caught `thrown`. If this returns, the worker carries on. */
  onStray(how: string, thrown: unknown): void;
  /** The handler tried to end a process that it does not own. */
  onFatal(ending: Ending): never;
  /** The event loop has nothing left to wait for. */
  onIdle(): void;
}

const HARMLESS_SIGNALS = new Set<unknown>([0, "SIGCHLD", "SIGCONT", "SIGPIPE", "SIGURG", "SIGWINCH"]);

/** Sees each way in which a handler would end a real process, at the place where it happens. */
export function guardProcess({ onStray, onFatal, onIdle }: Listeners): void {
  const { emit, kill, pid, ppid } = process;
  const fatal = (reason: string): never =>
    onFatal({ kind: "crashed", reason, place: placeOf(new OriginalError()) });

  process.exit = (code) => fatal(`called process.exit(${code ?? ""})`);
  process.abort = () => fatal("called process.abort()");
  process.kill = (target, signal = "SIGTERM") => {
    const id = Number(target);
    const whose = id === 0 || Math.abs(id) === pid ? "its own" : Math.abs(id) === ppid ? "its parent" : "";
    if (whose !== "" && !HARMLESS_SIGNALS.has(signal)) fatal(`sent ${signal} to ${whose} process`);
    return apply(kill, process, [target, signal]);
  };

  // A handler can remove listeners. Its own `beforeExit` listeners must not run after each call, either.
  process.emit = ((...event: unknown[]) => {
    if (event[0] === "uncaughtExceptionMonitor") onStray("left an uncaught exception:", event[1]);
    else if (event[0] === "unhandledRejection") onStray("left an unhandled rejection:", event[1]);
    else if (event[0] === "beforeExit") onIdle();
    else if (event[0] !== "uncaughtException") return apply(emit, process, event);
    return true;
  }) as typeof process.emit;
}
