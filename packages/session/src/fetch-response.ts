import { pairsOf, type ResponseHead } from "./recorded-call.js";

/** Sets what `fetch` gives a response and the constructor cannot, such as its URL or a status of 999. */
function withFields(response: Response, fields: Partial<Response>): Response {
  const clone = (): Response => withFields(Response.prototype.clone.call(response), fields);
  for (const [name, value] of Object.entries({ ...fields, clone }))
    Object.defineProperty(response, name, { value, configurable: true, writable: true });
  return response;
}

/** A response like the one that `fetch` gives for a request to `url`. */
export function fetchResponse(url: string, head: ResponseHead, body: ReadableStream | null): Response {
  const { status, statusText = "", headers, redirectedTo } = head;
  return withFields(new Response(body, { headers: pairsOf(headers) }), {
    status,
    statusText,
    ok: status >= 200 && status < 300,
    type: "basic",
    url: redirectedTo ?? url,
    redirected: redirectedTo !== undefined,
  });
}
