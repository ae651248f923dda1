import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import { replyTo } from "./declines.js";
import { endingOf, isBareReply, isMessage, malformed, parseJson, resemblesReply } from "./envelope.js";
import { type PendingRequest, pendingRequest } from "./pending-request.js";
import type { Answer, Exchange, OpenWire, Wire } from "./wire.js";

// Far from the ids that servers give their own requests and log lines.
const FIRST_ID = 100_001;
const DELIVERY_MS = 5000;

export interface Rpc {
  readonly wire: Wire;
  /** Whether the server is known to be gone. */
  isLost(): boolean;
  /** Never rejects. A tool call carries its id as a progress token, and is cancelled at its deadline. */
  request(
    method: string,
    params: JsonObject,
    timeoutMs: number,
    headers?: Exchange["headers"],
  ): Promise<Answer>;
  notify(method: string, params?: JsonObject): Promise<void>;
  /** Settles the requests in flight as `unanswered`, and closes the wire. */
  close(graceful: boolean): Promise<void>;
}

export const STOPPED: Answer = { kind: "unanswered", reason: "the server was stopped" };

/** Pairs requests with replies on any wire, and answers the server's own requests. */
export function openRpc(openWire: OpenWire): Rpc {
  const pending = new Map<unknown, PendingRequest>();
  let nextId = FIRST_ID;
  let lost: Answer | undefined;
  let closing: Promise<void> | undefined;
  // Some servers answer a notification with an error, which then overtakes this request's reply.
  let idAfterNotification = 0;

  const fail = (answer: Answer): void => {
    for (const request of pending.values()) request.settle(answer);
  };
  const suspectLatest = (answer: Answer): void => pending.get(nextId - 1)?.suspect(answer);

  const wasIssued = (id: Json | undefined): boolean =>
    typeof id === "number" && id >= FIRST_ID && id < nextId;
  const isProtocol = (value: Json | undefined): value is JsonObject =>
    isMessage(value) || (isBareReply(value) && wasIssued(value.id));

  const tell = (message: JsonObject): Promise<unknown> =>
    new Promise((resolve) => {
      idAfterNotification = nextId;
      const delivery = pendingRequest(DELIVERY_MS, undefined, resolve);
      const done = (): void => delivery.settle({ kind: "returned", value: null });
      const sending = lost ? undefined : wire.send(message, delivery);
      if (sending) void sending.then(done);
      else done();
    });

  const takeReply = (reply: JsonObject, raw: string): void => {
    const { id = null } = reply;
    const request = pending.get(id);
    const ending = endingOf(reply, raw);
    const answersNotification = id === null && idAfterNotification === nextId - 1;
    if (request) request.settle(ending);
    else if (wasIssued(id) || answersNotification) return;
    // A server that cannot parse a request does not know its id.
    else if (id === null && ending.kind === "protocol-error") suspectLatest(ending);
    else suspectLatest(malformed("the reply does not carry the request's id", raw));
  };

  const take = (message: JsonObject, raw: string): void => {
    if (typeof message.method !== "string" || "result" in message) takeReply(message, raw);
    else if (message.id !== undefined) void tell(replyTo(message));
    else if (message.method === "notifications/progress" && isJsonObject(message.params))
      pending.get(message.params.progressToken)?.progressed();
  };

  const wire = openWire({
    fail,
    lose(answer) {
      lost ??= answer;
      fail(lost);
    },
    receive(text) {
      const value = parseJson(text);
      const messages = Array.isArray(value) ? value : [value];
      if (messages.length === 0 || !messages.every(isProtocol)) return false;
      for (const message of messages) take(message, text);
      return true;
    },
    receiveBroken(text) {
      const isOurs = pending.has(nextId - 1) && resemblesReply(text) && text.includes(String(nextId - 1));
      if (isOurs) suspectLatest(malformed("the reply is not valid JSON", text));
      return isOurs;
    },
  });

  const notify: Rpc["notify"] = async (method, params) => {
    await tell({ jsonrpc: "2.0", method, ...(params && { params }) });
  };

  return {
    wire,
    notify,
    isLost: () => lost !== undefined,
    request: (method, params, timeoutMs, headers) =>
      new Promise((resolve) => {
        if (lost) return resolve(lost);
        const id = nextId++;
        const request = pendingRequest(timeoutMs, headers, (answer) => {
          pending.delete(id);
          if (answer.kind === "timed-out" && method.startsWith("tools/"))
            void notify("notifications/cancelled", { requestId: id, reason: "timed out" });
          resolve(answer);
        });
        pending.set(id, request);
        const progress = method === "tools/call" && {
          _meta: { ...(params._meta as JsonObject), progressToken: id },
        };
        const message = { jsonrpc: "2.0", id, method, params: { ...params, ...progress } };
        try {
          void wire.send(message, request)?.then((answer) => answer && request.fallBackOn(answer));
        } catch (error) {
          request.settle({ kind: "unanswered", reason: `the input cannot be sent: ${error}` });
        }
      }),
    close(graceful) {
      lost = STOPPED;
      fail(lost);
      closing ??= wire.close(graceful);
      return closing;
    },
  };
}
