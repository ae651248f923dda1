// A server to measure on: `server.js <tools> <milliseconds for each call>`. Each tool has one fault.
import { setTimeout as sleep } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const [toolCount = 1, delayMs = 0] = process.argv.slice(2).map(Number);

const inputSchema = {
  query: z.string(),
  project: z.string().optional(),
  author: z.string().optional(),
  limit: z.int().max(50).optional(),
};

const server = new McpServer({ name: "load", version: "1.0.0" });
for (let number = 1; number <= toolCount; number++) {
  server.registerTool(
    `search_index_${number}`,
    { description: "Searches one index.", inputSchema, annotations: { readOnlyHint: true } },
    async ({ limit = 1 }) => {
      if (delayMs > 0) await sleep(delayMs);
      // A negative limit is not refused, and fails here.
      return { content: [{ type: "text", text: "hit\n".repeat(limit) }] };
    },
  );
}
await server.connect(new StdioServerTransport());
