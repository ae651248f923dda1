import type { IncomingMessage } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";
import { malformed, parseJson } from "./envelope.js";
import { headerValue } from "./header-mirror.js";
import { carriesMessage, isEventStream, readEvents, readText, statusAnswer } from "./http-body.js";
import { DROPPED, httpClient, type Site } from "./http-client.js";
import { type Answer, type Exchange, TOO_LARGE, type Wire, type WireListener } from "./wire.js";
import { within } from "./within.js";

const POST_HEADERS = { "content-type": "application/json", accept: "application/json, text/event-stream" };
const COURTESY_MS = 500;

/** Revision 2026-07-28 repeats the parts of a request that a gateway routes by. */
function routingHeaders({ method, params }: JsonObject): Record<string, string> {
  if (!isJsonObject(params) || !isJsonObject(params._meta) || method === "initialize") return {};
  const version = params._meta["io.modelcontextprotocol/protocolVersion"];
  if (typeof version !== "string") return {};
  const name = typeof params.name === "string" && { "mcp-name": headerValue(params.name) };
  return { "mcp-protocol-version": version, "mcp-method": String(method), ...name };
}

/** Speaks Streamable HTTP: one POST for each message, answered by JSON or by a stream of events. */
export function httpWire(site: Site, listener: WireListener): Wire {
  const { url } = site;
  const client = httpClient(site);
  const session: Record<string, string> = {};
  let initialized = false;

  const openStream = async (
    headers: Record<string, string>,
    exchange?: Exchange,
  ): Promise<IncomingMessage | undefined> => {
    const request = {
      method: "GET",
      url,
      headers: { ...session, accept: "text/event-stream", ...headers },
    } as const;
    const result = await client.send(request, exchange);
    if (result.kind !== "response") return undefined;
    if (result.status === 200 && isEventStream(result.response)) return result.response;
    result.response.destroy();
    return undefined;
  };

  // Before 2026-07-28, a server may send its own requests on a stream that belongs to no call.
  const listen = async (): Promise<void> => {
    const stream = await openStream({});
    if (stream) void readEvents(stream, (event) => carriesMessage(event) && listener.receive(event.data));
  };

  /** Reads a request's stream, and resumes it where the server closed it early and numbers its events. */
  const readStream = async (
    first: IncomingMessage,
    exchange: Exchange,
    take: (text: string) => void,
  ): Promise<Answer | undefined> => {
    let lastId: string | undefined;
    let retryMs = 100;
    for (let stream: IncomingMessage | undefined = first; stream; ) {
      const cut = await readEvents(
        stream,
        (event) => {
          lastId = event.id || lastId;
          if (carriesMessage(event)) take(event.data);
        },
        (ms) => (retryMs = ms),
      );
      if (cut === TOO_LARGE || lastId === undefined || !exchange.awaited()) return cut;
      await sleep(retryMs, undefined, { signal: exchange.signal() }).catch(() => {});
      stream = await openStream({ "last-event-id": lastId }, exchange);
    }
    return DROPPED;
  };

  const noteRevision = (text: string): void => {
    const reply = parseJson(text);
    const version: Json | undefined =
      isJsonObject(reply) && isJsonObject(reply.result) ? reply.result.protocolVersion : null;
    if (typeof version === "string") session["mcp-protocol-version"] = headerValue(version);
  };

  const readReply = async (
    response: IncomingMessage,
    method: Json | undefined,
    exchange: Exchange,
  ): Promise<Answer | undefined> => {
    let unread: string | undefined;
    const take = (text: string): void => {
      if (method === "initialize") noteRevision(text);
      if (!listener.receive(text) && !listener.receiveBroken(text)) unread = text;
    };
    if (isEventStream(response)) {
      const cut = await readStream(response, exchange, take);
      if (cut || unread === undefined) return cut ?? DROPPED;
    } else {
      const body = await readText(response);
      if (typeof body !== "string") return body;
      take(body);
    }
    return malformed(`the HTTP ${response.statusCode} response holds no reply to the request`, unread ?? "");
  };

  const post = async (message: JsonObject, body: string, exchange: Exchange): Promise<Answer | undefined> => {
    const { id, method } = message;
    const headers = { ...POST_HEADERS, ...session, ...routingHeaders(message), ...exchange.headers };
    const result = await client.send({ method: "POST", url, headers, body }, exchange);
    if (result.kind !== "response") return result;
    const { response, status } = result;
    if (status >= 300) return statusAnswer(response, id);
    const sessionId = response.headers["mcp-session-id"];
    if (method === "initialize" && typeof sessionId === "string") session["mcp-session-id"] = sessionId;
    if (id !== undefined && method !== undefined) return readReply(response, method, exchange);
    response.resume();
    if (method !== "notifications/initialized") return undefined;
    initialized = true;
    await within(COURTESY_MS, listen());
    return undefined;
  };

  return {
    transport: "http",
    send(message, exchange) {
      // From 2026-07-28 on, closing a request's stream is what cancels it.
      if (message.method === "notifications/cancelled" && !initialized) return undefined;
      return post(message, JSON.stringify(message), exchange);
    },
    async close() {
      if (session["mcp-session-id"])
        await within(COURTESY_MS, client.send({ method: "DELETE", url, headers: session }));
      client.close();
    },
  };
}
