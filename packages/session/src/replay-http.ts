import type { ClientRequest } from "node:http";
import { FetchResponse, getRawRequest } from "@mswjs/interceptors";
import { ClientRequestInterceptor } from "@mswjs/interceptors/ClientRequest";
import type { Answer } from "./answers.js";
import { compress } from "./compression.js";
import { bytesOf, pairsOf, type RecordedCall, type RecordedResponse, toError } from "./recorded-call.js";
import { sentBy, watchRequestBodies } from "./sent-request.js";

/** Keeps the process alive as an open connection does, until the server gives the request up. */
function keepWaiting(client: ClientRequest): void {
  const timer = setInterval(() => {}, 2 ** 30);
  client.once("close", () => clearInterval(timer));
  if (client.destroyed) clearInterval(timer);
}

function toResponse(
  client: ClientRequest,
  response: RecordedResponse,
  call: Omit<RecordedCall, "request">,
): Response {
  const { status, statusText } = response;
  const headers = { ...response.headers };
  if (client.method === "HEAD" || !FetchResponse.isResponseWithBody(status))
    return new FetchResponse(null, { status, statusText, headers: pairsOf(headers) });

  const plain = bytesOf(response.body);
  const bytes = response.undecoded ? plain : compress(plain, headers);
  if (!bytes) delete headers["content-encoding"];
  // Masking and compressing again change the length. A body that never ended gets none, and so stays open.
  if (call.error || call.unfinished) delete headers["content-length"];
  else if (headers["content-length"]) headers["content-length"] = String((bytes ?? plain).length);

  const body = new ReadableStream({
    start: (controller) => controller.enqueue(bytes ?? plain),
    pull: (controller) => {
      if (call.unfinished) keepWaiting(client);
      else if (call.error) setImmediate(() => client.socket?.destroy());
      else return controller.close();
      return new Promise(() => {});
    },
  });
  return new FetchResponse(body, { status, statusText, headers: pairsOf(headers) });
}

/** Answers the calls of `node:http` and `node:https`, which get no real socket. */
export function replayHttp(answer: Answer): void {
  const onEnd = new WeakMap<ClientRequest, () => void>();
  watchRequestBodies((client) => onEnd.get(client)?.());
  const interceptor = new ClientRequestInterceptor();
  interceptor.on("request", async ({ request, controller }) => {
    const client = getRawRequest(request) as ClientRequest;
    if (request.headers.get("expect") === "100-continue") client.emit("continue");
    // Either may never come: the interceptor's copy of the body can stall, and `end` can wait for the answer.
    const ended = client.writableEnded || new Promise<void>((resolve) => onEnd.set(client, resolve));
    await Promise.race([ended, request.arrayBuffer()]);
    const call = answer(sentBy(client));
    if (call.response) return controller.respondWith(toResponse(client, call.response, call));
    if (call.error) return controller.errorWith(toError(call.error));
    // The server's own timeout starts only on a connected socket.
    if (client.socket) Object.assign(client.socket, { connecting: false }).emit("connect");
    keepWaiting(client);
    // If this listener returned, the interceptor would let the request through.
    await new Promise(() => {});
  });
  interceptor.apply();
}
