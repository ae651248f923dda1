import { validateHeaderName, validateHeaderValue } from "node:http";
import { maskText, ToolshapeError } from "@toolshape/core";
import type { UrlAddress } from "./address.js";
import { httpWire } from "./http-wire.js";
import { ALLOW_REMOTE, isLoopback, permittedUrl } from "./loopback.js";
import type { Attempt, Route } from "./route.js";
import { decodePercents, secretsOfHeaders, secretsOfUrl } from "./secrets.js";
import type { Refusal } from "./session.js";
import { sseWire } from "./sse-wire.js";

const NO_SUCH_ENDPOINT = new Set<number | undefined>([400, 404, 405, 406, 415, 501]);

/** The headers to send, with the URL's credentials among them. */
function headersFor(
  { username, password }: URL,
  given: Readonly<Record<string, string>>,
): Record<string, string> {
  const credentials = Buffer.from(`${decodePercents(username)}:${decodePercents(password)}`).toString(
    "base64",
  );
  const entries = Object.entries(given).map(([name, value]): [string, string] => {
    try {
      validateHeaderName(name);
      validateHeaderValue(name, value);
    } catch {
      const message = `The header ${JSON.stringify(maskText(name))} has a character that HTTP does not allow.`;
      throw new ToolshapeError(
        "usage",
        message,
        'Write it on one line, in ASCII, as --header "Name: value".',
      );
    }
    return [name.toLowerCase(), value];
  });
  return {
    ...((username || password) && { authorization: `Basic ${credentials}` }),
    ...Object.fromEntries(entries),
  };
}

function remedyFor({ answer }: Refusal, sentCredentials: boolean): string {
  if (answer.status === 401 || answer.status === 403) {
    const lead = sentCredentials
      ? "It refused the credentials that were sent. Pass valid ones"
      : "Pass credentials";
    return `${lead} with --header "Authorization: Bearer <token>", or in the header that the server documents.`;
  }
  if (answer.status === 429) return "Try again when the rate limit has lifted.";
  if (answer.kind === "unanswered" && answer.reason.includes("--allow-remote")) return ALLOW_REMOTE;
  return "Check that the server is running, and that the URL is its MCP endpoint, which often ends in /mcp or /sse.";
}

/** The way to a server that is already running. */
export function urlRoute({
  url: text,
  headers: given = {},
  transport,
  allowRemote = false,
}: UrlAddress): Route {
  const url = permittedUrl(text, allowRemote);
  const headers = headersFor(url, given);
  const headerSecrets = secretsOfHeaders(headers);
  const secrets = [...secretsOfUrl(url), ...headerSecrets];
  url.username = "";
  url.password = "";

  const site = { url, headers, allowRemote };
  const http: Attempt = { openWire: (listener) => httpWire(site, listener) };
  const sse: Attempt = { openWire: (listener) => sseWire(site, listener), era: "legacy" };
  return {
    local: isLoopback(url),
    restartable: false,
    secrets,
    place: { url: url.href },
    first: transport === "sse" ? sse : http,
    fallback({ step, answer }) {
      const notStreamable = NO_SUCH_ENDPOINT.has(answer.status) || answer.kind === "malformed";
      return transport === undefined && step === "handshake" && notStreamable ? sse : undefined;
    },
    failure: `Could not connect to ${url.href}`,
    remedy: (refusal) => remedyFor(refusal, headerSecrets.length > 0),
  };
}
