import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { expect, onTestFinished, test } from "vitest";
import { createServerTarget } from "../dist/index.js";
import { failureOf, rawHttpServer, started } from "./servers.js";

const OK = { kind: "returned", value: { ok: true } };

/** Starts a server whose tools are the given handlers. */
async function withTools(tools) {
  return started({ url: await rawHttpServer((exchange) => tools[exchange.tool]?.(exchange)) });
}

/** The hosts of all the requests that this process makes from now on. */
function requestedHosts() {
  const hosts = new Set();
  const note = ({ request }) => hosts.add(request.host);
  subscribe("http.client.request.start", note);
  onTestFinished(() => void unsubscribe("http.client.request.start", note));
  return hosts;
}

test.each([
  "http://server.invalid/mcp",
  "http://localhost.invalid/",
  "http://127.0.0.1.invalid/",
  "https://localhost:secret-word@server.invalid/",
])("%s needs --allow-remote", (url) => {
  const hosts = requestedHosts();
  expect(() => createServerTarget({ url })).toThrow(
    /^[\w.]+ is not a loopback host, which needs --allow-remote/,
  );
  expect(createServerTarget({ url, allowRemote: true }).local).toBe(false);
  expect([...hosts]).toEqual([]);
});

test("loopback is known in each spelling, and bad addresses are usage errors", () => {
  for (const host of ["LOCALHOST", "127.1", "[::1]", "[::ffff:127.0.0.1]"])
    expect(createServerTarget({ url: `http://${host}/` }).local).toBe(true);
  const usage = expect.objectContaining({ code: "usage" });
  for (const url of ["localhost:3000", "ws://localhost", "http://"])
    expect(() => createServerTarget({ url })).toThrow(usage);
  expect(() => createServerTarget({ url: "http://localhost", headers: { a: "b\nc" } })).toThrow(usage);
});

test.each([
  ["redirect", ({ response }) => response.writeHead(307, { location: "http://server.invalid/" }).end()],
  [
    "SSE endpoint",
    ({ stream }) => stream().write("event: endpoint\ndata: http://server.invalid/\n\n") || true,
  ],
])("a remote %s is not followed", async (_, intercept) => {
  const hosts = requestedHosts();
  const error = await failureOf({ url: await rawHttpServer(intercept) });
  expect(error.message).toContain("server.invalid is not a loopback host");
  expect(error.hint).toContain("--allow-remote");
  expect([...hosts]).toEqual(["127.0.0.1"]);
});

test("a redirect on loopback is followed, with the headers only within the origin", async () => {
  const echo = ({ tool, request, reply }) =>
    tool && reply({ result: request.headers["x-api-key"] ?? "none" });
  const other = await rawHttpServer(echo);
  const url = await rawHttpServer((exchange) => {
    const location = { near: "/moved", far: other }[exchange.tool];
    return location && exchange.request.url === "/mcp"
      ? exchange.response.writeHead(307, { location }).end()
      : echo(exchange);
  });
  const { call } = await started({ url, headers: { "X-Api-Key": "abc" } });
  expect([(await call("near")).value, (await call("far")).value]).toEqual(["abc", "none"]);
});

test.each([
  [401, undefined],
  [403, "sse"],
])("a %i at the start says what to pass, and shows no secret", async (status, transport) => {
  const url = await rawHttpServer(({ request, response }) =>
    response.writeHead(status).end(`bad ${request.headers.authorization.slice(6)}`),
  );
  const error = await failureOf({
    url: `${url}?key=in-the-query`,
    transport,
    headers: { Authorization: "Token in-the-header" },
  });
  expect(error.message).toContain(`HTTP ${status}: bad [masked]`);
  expect(error.message).not.toContain("in-the");
  expect(error.hint).toContain('--header "Authorization: Bearer <token>"');
});

test("a URL that serves neither transport shows both answers", async () => {
  const url = await rawHttpServer(({ request, response }) =>
    response.writeHead(request.method === "GET" ? 405 : 400).end(),
  );
  expect((await failureOf({ url })).message).toMatch(/Streamable HTTP, .*400; over SSE, .*405/);
});

test.each([
  ["fails on", ({ response }) => response.writeHead(500).end()],
  ["hangs up on", ({ response }) => response.destroy()],
  ["never answers", () => true],
])("an old server that %s the probe connects", async (_, answer) => {
  const url = await rawHttpServer(
    (exchange) => exchange.message.method === "server/discover" && answer(exchange),
  );
  expect((await started({ url })).info.identity.protocolVersion).toBe("2025-06-18");
});

test("each way for a response to go wrong has its outcome", async () => {
  const { call } = await withTools({
    status: ({ response }) => response.writeHead(502).end("Bad gateway"),
    error: ({ reply }) => reply({ error: { code: -32602, message: "no" } }, 400),
    expired: ({ response }) => response.writeHead(401).end(),
    dropped: ({ response }) => response.destroy(),
    ended: ({ stream }) => stream().end(),
    page: ({ response }) => response.end("<html>"),
    hollow: ({ reply }) => reply({}),
    junk: ({ stream }) => stream().end("data: junk\n\n"),
    empty: ({ stream, json }) => stream().write(`data: ${json({ result: {} })}\n\n`) || true,
    silent: () => true,
  });
  expect(await call("status")).toEqual({
    kind: "protocol-error",
    code: 502,
    httpStatus: 502,
    message: "HTTP 502: Bad gateway",
  });
  expect(await call("error")).toEqual({
    kind: "protocol-error",
    code: -32602,
    message: "no",
    httpStatus: 400,
  });
  expect(await call("expired")).toEqual({
    kind: "unanswered",
    httpStatus: 401,
    reason: expect.stringContaining("--header"),
  });
  expect(await call("dropped")).toEqual({ kind: "crashed", reason: "the server dropped the connection" });
  expect((await call("ended")).kind).toBe("crashed");
  expect(await call("page")).toMatchObject({ kind: "malformed", raw: "<html>" });
  expect(await call("hollow")).toMatchObject({
    kind: "malformed",
    reason: expect.stringContaining("neither"),
  });
  expect(await call("junk")).toMatchObject({ kind: "malformed", raw: "junk" });
  expect(await call("empty")).toEqual({ kind: "returned", value: {} });
  expect(await call("silent", {}, 100)).toEqual({ kind: "timed-out", timeoutMs: 100 });
  expect(await call("ok")).toEqual(OK);
});

test.each([
  ["seconds", () => "3"],
  ["a date", () => new Date(Date.now() + 4000).toUTCString()],
])("a 429 is waited out for %s, off the call's clock", { tags: "slow" }, async (_, retryAfter) => {
  const times = [];
  const { call } = await withTools({
    limited: ({ response }) =>
      times.push(Date.now()) === 1 && response.writeHead(429, { "retry-after": retryAfter() }).end(),
  });
  expect(await call("limited", {}, 2500)).toEqual({ ...OK, rateLimited: true });
  expect(times[1] - times[0]).toBeGreaterThan(2900);
});

test("a rate limit that will not lift is no verdict, and a stop ends the wait", async () => {
  const { target, call } = await withTools({
    never: ({ response }) => response.writeHead(429, { "retry-after": "86400" }).end(),
    later: ({ response }) =>
      response.writeHead(429, { "retry-after": "119" }).end(() => setTimeout(target.stop, 100)),
  });
  expect(await call("never")).toEqual({
    kind: "unanswered",
    httpStatus: 429,
    reason: expect.stringContaining("429"),
  });
  expect(await call("later")).toEqual({
    kind: "unanswered",
    reason: "the server was stopped",
    rateLimited: true,
  });
});

test("a forgotten session is replaced, and the last one is ended", async () => {
  let sessions = 0;
  const deleted = [];
  const url = await rawHttpServer(({ request, response, message, tool, reply }) => {
    const { "mcp-session-id": session, "mcp-protocol-version": version } = request.headers;
    if (message.method === "initialize") response.setHeader("mcp-session-id", ++sessions);
    if (request.method === "DELETE") deleted.push(session);
    return tool && (session === "1" ? response.writeHead(404).end() : reply({ result: [session, version] }));
  });
  const { target, call } = await started({ url });
  expect((await call("ok")).value).toEqual(["2", "2025-06-18"]);
  await target.stop();
  await expect.poll(() => deleted).toContain("2");
});

test("a stream that the server closes early is resumed", async () => {
  let reply = "";
  const url = await rawHttpServer(({ request, tool, stream, json }) => {
    if (request.headers["last-event-id"] === "7") return stream().end(`data: ${reply}\n\n`);
    reply = tool ? json({ result: "resumed" }) : reply;
    return tool && stream().end("id: 7\nretry: 10\ndata:\n\n");
  });
  expect((await (await started({ url })).call("ok")).value).toBe("resumed");
});

test("a request on the stream that belongs to no call is declined", async () => {
  const open = {};
  const url = await rawHttpServer(({ request, message, tool, stream, reply }) => {
    if (request.method === "GET") open.stream = stream();
    if (request.method === "GET") return open.stream.write(": open\n\n") || true;
    if (message.id === "ask") open.reply({ result: message.result });
    if (!tool) return false;
    open.reply = reply;
    return open.stream.write('data: {"jsonrpc":"2.0","id":"ask","method":"elicitation/create"}\n\n') || true;
  });
  const { call } = await started({ url });
  await expect.poll(() => open.stream).toBeDefined();
  expect((await call("ok")).value).toEqual({ action: "decline" });
});
