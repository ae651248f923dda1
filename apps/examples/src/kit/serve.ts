import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { Protocol } from "@modelcontextprotocol/sdk/shared/protocol.js";
import {
  CallToolRequestSchema,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import type { ExampleTool } from "./tool.js";

/** Serves tools over stdio on the SDK's low-level server. */
export async function serve(name: string, tools: readonly ExampleTool[]): Promise<void> {
  const server = new Server({ name, version: "1.0.0" }, { capabilities: { tools: {} } });
  server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map((tool) => tool.definition) }));

  // Server's own method would repair or refuse a malformed result, which one example has to deliver.
  const setUncheckedHandler: Server["setRequestHandler"] = Protocol.prototype.setRequestHandler.bind(server);
  setUncheckedHandler(CallToolRequestSchema, ({ params }, { signal, sendNotification }) => {
    const tool = tools.find(({ definition }) => definition.name === params.name);
    if (!tool) throw new McpError(ErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
    const progressToken = params._meta?.progressToken;
    return tool.call(params.arguments, {
      signal,
      async reportProgress(progress, total): Promise<void> {
        if (progressToken === undefined) return;
        await sendNotification({
          method: "notifications/progress",
          params: { progressToken, progress, total },
        });
      },
    });
  });

  await server.connect(new StdioServerTransport());
}
