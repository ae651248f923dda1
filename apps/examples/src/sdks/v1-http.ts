// Streamable HTTP with a session for each client.
import { randomUUID } from "node:crypto";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import { listen } from "./listen.js";
import { createV1Server } from "./v1-tools.js";

const sessions = new Map<unknown, StreamableHTTPServerTransport>();

async function newSession(): Promise<StreamableHTTPServerTransport> {
  const transport = new StreamableHTTPServerTransport({
    sessionIdGenerator: randomUUID,
    onsessioninitialized: (id) => void sessions.set(id, transport),
    onsessionclosed: (id) => void sessions.delete(id),
  });
  await createV1Server().connect(transport);
  return transport;
}

listen("/mcp", async (request, response, url) => {
  const id = request.headers["mcp-session-id"];
  if (url.pathname !== "/mcp" || (id && !sessions.has(id))) return response.writeHead(404).end();
  return (sessions.get(id) ?? (await newSession())).handleRequest(request, response);
});
