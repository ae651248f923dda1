import { Socket } from "node:net";
import { MISS_CODE } from "./answers.js";
import { toError } from "./recorded-call.js";
import type { Miss } from "./workspace.js";

/** The TCP address in the arguments of `connect`, in any of their forms, or undefined for a local pipe. */
function addressIn(args: unknown[]): string | undefined {
  const [first, second] = args.flat();
  if (typeof first === "object" && first !== null) {
    const { path, host, port } = first as { path?: string; host?: string; port?: number };
    return path ? undefined : `${host ?? "localhost"}:${port}`;
  }
  return Number.isNaN(Number(first))
    ? undefined
    : `${typeof second === "string" ? second : "localhost"}:${first}`;
}

/** Refuses every TCP connection, so that a client which a session cannot answer does not reach the network either. */
export function blockSockets(onMiss: (miss: Miss) => void): void {
  const { connect } = Socket.prototype;
  Socket.prototype.connect = function (this: Socket, ...args: unknown[]) {
    const address = addressIn(args);
    if (address === undefined) return Reflect.apply(connect, this, args);
    const message = `A connection to ${address} was refused: a session answers only the global fetch, node:http and node:https.`;
    onMiss({ method: "CONNECT", url: `tcp://${address}`, message });
    // While it is connecting, a socket holds back what is written to it.
    Object.assign(this, { connecting: true });
    setImmediate(() => this.destroy(toError({ message, code: MISS_CODE })));
    return this;
  };
}
