import { isJsonObject, type Json, type JsonObject } from "@toolshape/core";

/** Elicitation is declared so that a tool which asks gets to handle a refusal. */
export const CLIENT_CAPABILITIES = { elicitation: {} };

// Sampling has no result that means no, so it gets an error.
const RESULTS = new Map<Json | undefined, JsonObject>([
  ["ping", {}],
  ["elicitation/create", { action: "decline" }],
  ["roots/list", { roots: [] }],
]);

/** The reply to a server's request. */
export function replyTo({ id = null, method }: JsonObject): JsonObject {
  const result = RESULTS.get(method);
  if (result) return { jsonrpc: "2.0", id, result };
  return { jsonrpc: "2.0", id, error: { code: -32601, message: "toolshape declines this request" } };
}

/** The parameters that decline an `input_required` result, or nothing if it cannot be declined. */
export function declineInput({ inputRequests, requestState }: JsonObject): JsonObject | undefined {
  const responses: [string, JsonObject][] = [];
  for (const [key, request] of Object.entries(isJsonObject(inputRequests) ? inputRequests : {})) {
    const result = isJsonObject(request) ? RESULTS.get(request.method) : undefined;
    if (!result) return undefined;
    responses.push([key, result]);
  }
  return {
    ...(responses.length > 0 && { inputResponses: Object.fromEntries(responses) }),
    ...(requestState !== undefined && { requestState }),
  };
}
