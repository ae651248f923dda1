import { spawn } from "node:child_process";
import type { Server, Socket } from "node:net";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { ToolshapeError } from "@toolshape/core";
import { keeperArguments } from "./keeper-arguments.js";
import type { KeeperMessage, Requests } from "./keeper-messages.js";
import type { Layout } from "./layers.js";
import { setUpFailure } from "./programs.js";
import { relay } from "./relay.js";

/** toolshape's end of the process that holds a sandbox open. */
export interface Keeper {
  /** A process in its namespaces. */
  pid: number;
  ask<Name extends keyof Requests>(
    name: Name,
    ...args: Parameters<Requests[Name]>
  ): Promise<ReturnType<Requests[Name]>>;
  /** Throws if it has ended, after which `pid` may be another process's. */
  assertRunning(): void;
  stop(): Promise<void>;
}

export interface KeeperOptions {
  bwrap: string;
  layout: Layout;
  shared: readonly string[];
  ports: readonly number[];
}

const closedError = (): ToolshapeError =>
  new ToolshapeError("usage", "The sandbox is closed, or its process was killed.", "Open a new one.");

export async function startKeeper({ bwrap, layout, shared, ports }: KeeperOptions): Promise<Keeper> {
  const entry = fileURLToPath(new URL("./sandbox-keeper.entry.js", import.meta.url));
  const needed = [entry, process.execPath, bwrap, ...shared, ...layout.layers.map(({ path }) => path)];
  const command = [process.execPath, entry, ...ports.map(String)];
  const child = spawn(bwrap, [...keeperArguments(shared, needed), "--info-fd", "4", "--", ...command], {
    // Ctrl-C must not end it before toolshape has finished with it.
    detached: true,
    cwd: "/",
    env: { LD_LIBRARY_PATH: process.env.LD_LIBRARY_PATH },
    stdio: ["ignore", "ignore", "pipe", "ipc", "pipe"],
    serialization: "advanced",
  });
  const stderr = child.stderr as Socket;
  const complaint = text(stderr).catch(String);
  const info = text(child.stdio[4] as Socket).catch(String);

  const waiting: { resolve(value: unknown): void; reject(error: Error): void }[] = [];
  const stopRelays: (() => void)[] = [];
  let running = true;

  // An idle sandbox does not keep its program alive.
  const holdProgram = (hold: boolean): void => {
    for (const handle of [child, child.channel, stderr]) handle?.[hold ? "ref" : "unref"]();
  };

  const ended = new Promise((resolve) => child.on("exit", resolve).on("error", resolve)).then(() => {
    running = false;
    for (const stopRelay of stopRelays) stopRelay();
    for (const { reject } of waiting.splice(0)) reject(closedError());
  });

  child.on("message", (message: KeeperMessage, listener) => {
    if (message.kind === "listening") return void stopRelays.push(relay(listener as Server, message.port));
    const asker = waiting.shift();
    if (waiting.length === 0 && running) holdProgram(false);
    if (message.kind === "result") asker?.resolve(message.value);
    else asker?.reject(new Error(message.message));
  });

  const assertRunning = (): void => {
    if (!running) throw closedError();
  };

  const ask: Keeper["ask"] = (name, ...args) =>
    new Promise((resolve, reject) => {
      assertRunning();
      holdProgram(true);
      waiting.push({ resolve, reject });
      // If it cannot be sent, the keeper has ended, and that rejects it.
      child.send({ name, args }, () => {});
    });

  const stop = async (): Promise<void> => {
    running = false;
    holdProgram(true);
    if (child.connected) child.disconnect();
    await ended;
  };

  try {
    await ask("open", layout);
  } catch (error) {
    await stop();
    throw setUpFailure((await complaint) || (error as Error).message);
  }
  const pid = Number(/"child-pid": *(\d+)/.exec(await info)?.[1]);
  return { pid, ask, assertRunning, stop };
}
