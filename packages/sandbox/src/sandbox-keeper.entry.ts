// The keeper holds a sandbox's namespaces open and looks after its state. When it ends, so does all in them.
import { once } from "node:events";
import { createServer } from "node:net";
import type { KeeperMessage, Request } from "./keeper-messages.js";
import { openState, type State } from "./state.js";

const send = (message: KeeperMessage): unknown => process.send?.(message);
let state: State | undefined;

function answer(request: Request): unknown {
  switch (request.name) {
    case "open":
      state = openState(...request.args);
      return undefined;
    case "plant":
      return state?.plant(...request.args);
    default:
      return state?.[request.name]();
  }
}

/** Listens in the sandbox's network, and hands the socket to toolshape, which can reach the machine's. */
async function handOver(port: number): Promise<void> {
  const server = createServer();
  await once(server.listen(port, "127.0.0.1"), "listening");
  const message: KeeperMessage = { kind: "listening", port };
  await new Promise((sent) => process.send?.(message, server, {}, sent));
  server.close();
}

async function serve(ports: number[]): Promise<void> {
  for (const port of ports) await handOver(port);
  process.on("message", (request: Request) => {
    try {
      send({ kind: "result", value: answer(request) });
    } catch (error) {
      send({ kind: "error", message: (error as Error).message });
    }
  });
}

process.on("disconnect", () => process.exit());
void serve(process.argv.slice(2).map(Number));
