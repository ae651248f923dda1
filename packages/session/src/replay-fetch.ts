import { setImmediate as nextTurn } from "node:timers/promises";
import type { Answer } from "./answers.js";
import { fetchResponse } from "./fetch-response.js";
import { bytesOf, toError } from "./recorded-call.js";
import { wrapFetch } from "./sent-request.js";

/** Waits as an open connection does: it keeps the process alive, and only an abort ends it. */
function silence(signal: AbortSignal | null | undefined, cancelled?: AbortSignal): Promise<never> {
  return new Promise((_, reject) => {
    const timer = setInterval(() => {}, 2 ** 30);
    const end = (): void => {
      clearInterval(timer);
      reject(signal?.reason);
    };
    if (signal?.aborted) end();
    signal?.addEventListener("abort", end);
    cancelled?.addEventListener("abort", end);
  });
}

/** Answers the calls of the global `fetch`, which never runs. */
export function replayFetch(answer: Answer): void {
  wrapFetch(async (request, _send, signal) => {
    const { response, error, unfinished } = answer(request);
    // A loop that retries at once must not starve timers and stdin.
    await nextTurn();
    signal?.throwIfAborted();
    if (!response && error) throw new TypeError("fetch failed", { cause: toError(error) });
    if (!response) return silence(signal);
    if (request.method === "HEAD" || [204, 205, 304].includes(response.status))
      return fetchResponse(request.url, response, null);

    const bytes = new Uint8Array(bytesOf(response.body));
    const cancelled = new AbortController();
    const body = new ReadableStream({
      start: (controller) => {
        if (bytes.length > 0) controller.enqueue(bytes);
      },
      pull: (controller) => {
        if (error) throw new TypeError("terminated", { cause: toError(error) });
        return unfinished ? silence(signal, cancelled.signal) : controller.close();
      },
      cancel: () => cancelled.abort(),
    });
    return fetchResponse(request.url, response, body);
  });
}
