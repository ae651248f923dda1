import { spawn } from "node:child_process";
import { createInterface } from "node:readline";
import type { Json } from "@toolshape/core";

export interface SentCall {
  name: string | undefined;
  arguments: Json | undefined;
}

/** The milliseconds that the least a client can do takes over `calls`: write a line, await a line, parse it. */
export async function timeBareLoop(
  command: string,
  args: string[],
  calls: readonly SentCall[],
): Promise<number> {
  const server = spawn(command, args, { stdio: ["pipe", "pipe", "ignore"] });
  let id = 0;
  let awaiting: { resolve(reply: unknown): void; reject(error: Error): void } | undefined;
  createInterface({ input: server.stdout }).on("line", (line) => awaiting?.resolve(JSON.parse(line)));
  server.on("exit", () => awaiting?.reject(new Error("The server exited during the bare loop.")));

  const send = (message: object): boolean =>
    server.stdin.write(`${JSON.stringify({ jsonrpc: "2.0", ...message })}\n`);
  const request = (method: string, params: object): Promise<unknown> =>
    new Promise((resolve, reject) => {
      awaiting = { resolve, reject };
      send({ id: ++id, method, params });
    });

  try {
    const clientInfo = { name: "bare-loop", version: "1" };
    await request("initialize", { protocolVersion: "2025-11-25", capabilities: {}, clientInfo });
    send({ method: "notifications/initialized" });
    await request("tools/list", {});
    const began = performance.now();
    for (const call of calls) await request("tools/call", call);
    return performance.now() - began;
  } finally {
    server.kill();
  }
}
