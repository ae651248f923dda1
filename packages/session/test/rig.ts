import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { buffer } from "node:stream/consumers";
import { expect, onTestFinished } from "vitest";
import { openSession } from "../dist/index.js";

export const fixture = (name) => join(import.meta.dirname, "fixtures", name);

export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "toolshape session "));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function open(mode, file, options = {}) {
  const session = openSession({ mode, file, ...options });
  onTestFinished(session.close);
  return session;
}

/** A loopback HTTP server. `handle` gets the request, the response and the request's body. */
export async function startOrigin(handle, tls?) {
  const listener = async (request, response) => handle(request, response, await buffer(request));
  const server = tls ? https.createServer(tls, listener) : http.createServer(listener);
  const stop = () => void server.close().closeAllConnections();
  const origin = { url: "", connections: 0, server, stop };
  server.on("connection", () => origin.connections++);
  await once(server.listen(0, "127.0.0.1"), "listening");
  origin.url = `${tls ? "https" : "http"}://127.0.0.1:${server.address().port}`;
  onTestFinished(stop);
  return origin;
}

/** A child process under `session`. `run` calls a function, which can see only its arguments, inside it. */
export function startServer(
  session,
  { command = [process.execPath, fixture("server.cjs")], env = {}, cwd = undefined } = {},
) {
  const child = spawn(command[0], command.slice(1), {
    env: { ...process.env, no_proxy: "*", ...env, ...session.env },
    cwd,
    detached: true,
    stdio: ["pipe", "pipe", "inherit"],
  });
  const closed = once(child, "close");
  const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
  const kill = async () => {
    if (child.exitCode === null && child.signalCode === null) process.kill(-child.pid, "SIGKILL");
    await closed;
  };
  onTestFinished(kill);
  const run = async (action, ...args) => {
    child.stdin.write(`${JSON.stringify({ source: String(action), args })}\n`);
    return JSON.parse((await lines.next()).value);
  };
  return { run, kill };
}

/** Runs `action` while recording, then in a replay, which must miss nothing and connect to nothing. */
export async function recordThenReplay(origin, action, options = {}) {
  const file = join(scratchFolder(), "session.json");
  const runIn = async (mode) => {
    const { secrets, args = [], ...serverOptions } = { ...options, ...options[mode] };
    const session = open(mode, file, { secrets });
    const server = startServer(session, serverOptions);
    const result = await server.run(action, origin.url, ...args);
    session.assertHooked();
    await server.kill();
    return { session, result };
  };
  const recorded = await runIn("record");
  recorded.session.save();
  const { connections } = origin;
  const replayed = await runIn("replay");
  expect(replayed.session.misses()).toEqual([]);
  expect(origin.connections).toBe(connections);
  const text = readFileSync(file, "utf8");
  return { live: recorded.result, replayed: replayed.result, text, calls: JSON.parse(text).calls };
}
