import http, { type IncomingMessage } from "node:http";
import https from "node:https";
import { setTimeout as sleep } from "node:timers/promises";
import { objectionTo } from "./loopback.js";
import type { Answer, Exchange } from "./wire.js";

const REDIRECTS = new Set([301, 302, 307, 308]);
const MOST_REDIRECTS = 5;
const MOST_RETRIES = 8;
const LONGEST_WAIT_MS = 120_000;
// A connection that the server closes just as it is reused would look like a crash, so none idles for long.
const KEEP_ALIVE = { keepAlive: true, timeout: 1000 };

export interface Site {
  url: URL;
  headers: Readonly<Record<string, string>>;
  allowRemote: boolean;
}

export interface HttpRequest {
  method: "GET" | "POST" | "DELETE";
  url: URL;
  headers: Readonly<Record<string, string>>;
  body?: string;
}

export type HttpResult = { kind: "response"; response: IncomingMessage; status: number; url: URL } | Answer;

export interface HttpClient {
  /** Follows redirects that are allowed, waits out rate limits, and never rejects. */
  send(request: HttpRequest, exchange?: Exchange): Promise<HttpResult>;
  close(): void;
}

export const DROPPED: Answer = { kind: "crashed", reason: "the server dropped the connection" };

function connectionFailure({ code = "", message }: NodeJS.ErrnoException): Answer {
  if (code === "ECONNRESET" || code === "EPIPE") return DROPPED;
  if (code === "ECONNREFUSED") return { kind: "crashed", reason: "the server refused the connection" };
  return { kind: "crashed", reason: `the connection failed (${code || message})` };
}

function retryDelayMs(retryAfter: string | undefined, retries: number): number {
  const text = retryAfter?.trim() ?? "";
  const asked = /^\d+(?:\.\d+)?$/.test(text) ? Number(text) * 1000 : Date.parse(text) - Date.now();
  return Number.isNaN(asked) ? 250 * 2 ** retries : Math.max(asked, 25 * 2 ** retries);
}

export function httpClient(site: Site): HttpClient {
  const agents = { plain: new http.Agent(KEEP_ALIVE), secure: new https.Agent(KEEP_ALIVE) };
  const closer = new AbortController();

  const sendOnce = ({ method, url, headers, body }: HttpRequest, signal?: AbortSignal): Promise<HttpResult> =>
    new Promise((resolve) => {
      if (closer.signal.aborted || signal?.aborted) return resolve(DROPPED);
      const objection = objectionTo(url, site.allowRemote);
      if (objection)
        return resolve({ kind: "unanswered", reason: `the server points elsewhere: ${objection}` });
      const [protocol, agent] = url.protocol === "https:" ? [https, agents.secure] : [http, agents.plain];
      const upgraded = url.protocol === "https:" && url.host === site.url.host;
      // The user's headers are meant for one server.
      const own = url.origin === site.url.origin || upgraded ? site.headers : {};
      const options = { method, agent, headers: { "user-agent": "toolshape", ...own, ...headers } };
      const request = protocol.request(url, options, (response) =>
        resolve({ kind: "response", response, status: response.statusCode ?? 0, url }),
      );
      signal?.addEventListener("abort", () => request.destroy(), { once: true });
      request.on("error", (error) => resolve(connectionFailure(error))).end(body);
    });

  const follow = async (request: HttpRequest, signal?: AbortSignal, hops = 0): Promise<HttpResult> => {
    const result = await sendOnce(request, signal).catch(connectionFailure);
    if (result.kind !== "response" || !REDIRECTS.has(result.status) || hops === MOST_REDIRECTS) return result;
    const { location } = result.response.headers;
    if (location === undefined || !URL.canParse(location, request.url.href)) return result;
    result.response.resume();
    return follow({ ...request, url: new URL(location, request.url) }, signal, hops + 1);
  };

  return {
    async send(request, exchange) {
      for (let retries = 0, waitedMs = 0; ; retries++) {
        const result = await follow(request, exchange?.signal());
        if (result.kind !== "response" || result.status !== 429) return result;
        result.response.resume();
        const delayMs = retryDelayMs(result.response.headers["retry-after"], retries);
        waitedMs += delayMs;
        if (retries === MOST_RETRIES || waitedMs > LONGEST_WAIT_MS)
          return {
            kind: "unanswered",
            reason: "the server's rate limit (HTTP 429) did not lift",
            status: 429,
          };
        exchange?.postpone(delayMs);
        await sleep(delayMs, undefined, { signal: closer.signal }).catch(() => {});
      }
    },
    close() {
      closer.abort();
      agents.plain.destroy();
      agents.secure.destroy();
    },
  };
}
