import { abbreviateText, type Ending, isJsonObject, type Json, type JsonObject } from "@toolshape/core";

// A server that prints one of these is logging what it was sent.
const CLIENT_METHODS = new Set<Json | undefined>([
  "initialize",
  "server/discover",
  "tools/call",
  "tools/list",
  "notifications/initialized",
]);

export function parseJson(text: string): Json | undefined {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Whether a value is meant as a JSON-RPC message, however broken, rather than as a line of a log. */
export function isMessage(value: Json | undefined): value is JsonObject {
  return isJsonObject(value) && "jsonrpc" in value && !CLIENT_METHODS.has(value.method);
}

/** Whether a value would be a reply, had it said that it is JSON-RPC. */
export function isBareReply(value: Json | undefined): value is JsonObject {
  if (!isJsonObject(value) || Object.keys(value).length !== 2) return false;
  return "id" in value && ("result" in value || "error" in value);
}

/** Whether text that is not JSON starts out as a reply, like one that holds `NaN` or was cut short. */
export function resemblesReply(text: string): boolean {
  const startsOut = /^\s*\{\s*"(?:jsonrpc|id|result|error)"/.test(text) && /"(?:result|error)"/.test(text);
  return startsOut && parseJson(text) === undefined;
}

/** The start of `text`, copied, since a slice would keep all of a huge text in memory. */
export function sampleOf(text: string): string {
  return structuredClone(abbreviateText(text));
}

export function malformed(reason: string, raw: string): Ending {
  return { kind: "malformed", reason, raw: sampleOf(raw) };
}

/** What a reply says, with its result untouched. */
export function endingOf(reply: JsonObject, raw: string): Ending {
  const { jsonrpc, result, error } = reply;
  if (jsonrpc !== "2.0") return malformed('the reply lacks "jsonrpc": "2.0"', raw);
  if (result !== undefined && error !== undefined)
    return malformed("the reply has both a result and an error", raw);
  if (result !== undefined) return { kind: "returned", value: result };
  if (error === undefined) return malformed("the reply has neither a result nor an error", raw);
  const { code, message, data } = isJsonObject(error) ? error : ({} as JsonObject);
  if (typeof code !== "number" || !Number.isInteger(code) || typeof message !== "string")
    return malformed("the reply's error lacks an integer code or a message", raw);
  return { kind: "protocol-error", code, message, ...(data !== undefined && { data }) };
}
