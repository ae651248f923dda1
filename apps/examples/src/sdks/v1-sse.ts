// The HTTP transport of revision 2024-11-05.
import { SSEServerTransport } from "@modelcontextprotocol/sdk/server/sse.js";
import { listen } from "./listen.js";
import { createV1Server } from "./v1-tools.js";

const sessions = new Map<unknown, SSEServerTransport>();

listen("/sse", async (request, response, url) => {
  if (request.method === "GET" && url.pathname === "/sse") {
    const transport = new SSEServerTransport("/messages", response);
    sessions.set(transport.sessionId, transport);
    response.on("close", () => sessions.delete(transport.sessionId));
    return createV1Server().connect(transport);
  }
  const transport = sessions.get(url.searchParams.get("sessionId"));
  return transport ? transport.handlePostMessage(request, response) : response.writeHead(404).end();
});
