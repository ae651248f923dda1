import { MessageChannel, MessagePort, parentPort, receiveMessageOnPort } from "node:worker_threads";

/** Methods of `process` that work on a main thread, and throw in a worker. */
type Method = "chdir" | "umask";

interface Request {
  method: Method;
  argument: string;
  replyTo: MessagePort;
  done: Int32Array;
}

type Reply = { value: unknown } | { error: Error; fields: object };

// Handlers are told that there is no parent port.
const host = parentPort;

/** In a worker: has the main thread make the call, and waits for its result. */
export function callOnMainThread(method: Method, argument: unknown): unknown {
  const { port1, port2 } = new MessageChannel();
  const done = new Int32Array(new SharedArrayBuffer(4));
  host?.postMessage({ method, argument, replyTo: port2, done }, [port2]);
  Atomics.wait(done, 0, 0);
  const reply: Reply = receiveMessageOnPort(port1)?.message;
  port1.close();
  if ("value" in reply) return reply.value;
  Error.captureStackTrace(reply.error);
  throw Object.assign(reply.error, reply.fields);
}

/** On the main thread: answers `callOnMainThread`, and ignores whatever else a handler posts. */
export function serveMainThreadCall(request: Request | undefined): void {
  if (!(request?.replyTo instanceof MessagePort)) return;
  try {
    request.replyTo.postMessage({ value: process[request.method](request.argument) });
  } catch (error) {
    // Cloning an error drops fields such as `code`.
    request.replyTo.postMessage({ error, fields: { ...(error as Error) } });
  }
  Atomics.store(request.done, 0, 1);
  Atomics.notify(request.done, 0);
}
