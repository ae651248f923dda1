import { once } from "node:events";
import { type AddressInfo, createServer, type Socket } from "node:net";

export interface Listener {
  /** `127.0.0.1:<port>` */
  host: string;
  port: number;
  close(): void;
}

const RESPONSE =
  "HTTP/1.1 200 OK\r\nContent-Type: application/json\r\nContent-Length: 2\r\nConnection: close\r\n\r\n{}";

/** Answers any request on a loopback port. It is plain TCP, since loading `node:http` would slow each start. */
export async function listen(onRequest: (method: string, path: string) => void): Promise<Listener> {
  const sockets = new Set<Socket>();
  const server = createServer((socket) => {
    sockets.add(socket);
    socket.on("close", () => sockets.delete(socket)).on("error", () => socket.destroy());
    socket.once("data", (chunk) => {
      const [, method, path] = /^([A-Z]{3,10}) (\S+)/.exec(chunk.toString("latin1", 0, 1000)) ?? [];
      if (method !== undefined && path !== undefined) onRequest(method, path);
      socket.end(RESPONSE);
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    host: `127.0.0.1:${port}`,
    port,
    close: () => {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
  };
}
