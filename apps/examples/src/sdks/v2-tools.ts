import { McpServer } from "@modelcontextprotocol/server";
import { add, forecast, reverse } from "./tools.js";

/** The example tools on SDK 2.x. */
export function createV2Server(): McpServer {
  const server = new McpServer({ name: "sdk-v2", version: "1.0.0" });
  server.registerTool("add", add.definition, add.run);
  server.registerTool("reverse", reverse.definition, reverse.run);
  server.registerTool("forecast", forecast.definition, forecast.run);
  return server;
}
