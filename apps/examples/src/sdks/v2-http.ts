// Streamable HTTP in revision 2026-07-28 only, which has no sessions.
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { createMcpHandler } from "@modelcontextprotocol/server";
import { listen } from "./listen.js";
import { createV2Server } from "./v2-tools.js";

const handler = createMcpHandler(createV2Server, { legacy: "reject" });

listen("/mcp", async (request, response, url) => {
  if (url.pathname !== "/mcp") return response.writeHead(404).end();
  if (request.method !== "POST") return response.writeHead(405).end();
  const headers = request.headers as Record<string, string>;
  const answer = await handler.fetch(
    new Request(url, { method: "POST", headers, body: await buffer(request) }),
  );
  response.writeHead(answer.status, Object.fromEntries(answer.headers));
  return answer.body ? pipeline(answer.body, response) : response.end();
});
