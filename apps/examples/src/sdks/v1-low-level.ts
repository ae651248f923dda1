// The low-level server validates nothing by itself, so each tool parses its own input.
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import {
  CallToolRequestSchema,
  type CallToolResult,
  ErrorCode,
  ListToolsRequestSchema,
  McpError,
} from "@modelcontextprotocol/sdk/types.js";
import { z } from "zod";
import { add, reverse } from "./tools.js";

interface Example<Input> {
  definition: { description: string; inputSchema: z.ZodType<Input>; annotations: object };
  run(input: Input): CallToolResult;
}

function validating<Input>(
  name: string,
  { definition, run }: Example<Input>,
): { listed: { name: string }; call(input: unknown): CallToolResult } {
  const { description, annotations, inputSchema } = definition;
  const listed = {
    name,
    description,
    annotations,
    inputSchema: z.toJSONSchema(inputSchema, { io: "input" }),
  };
  return {
    listed,
    call(input) {
      const parsed = inputSchema.safeParse(input);
      if (parsed.success) return run(parsed.data);
      throw new McpError(ErrorCode.InvalidParams, z.prettifyError(parsed.error));
    },
  };
}

const tools = [validating("add", add), validating("reverse", reverse)];
const server = new Server({ name: "sdk-v1-low-level", version: "1.0.0" }, { capabilities: { tools: {} } });

server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: tools.map(({ listed }) => listed) }));
server.setRequestHandler(CallToolRequestSchema, ({ params }) => {
  const tool = tools.find(({ listed }) => listed.name === params.name);
  if (!tool) throw new McpError(ErrorCode.InvalidParams, `Unknown tool: ${params.name}`);
  return tool.call(params.arguments ?? {});
});

await server.connect(new StdioServerTransport());
