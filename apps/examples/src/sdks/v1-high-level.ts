import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { createV1Server } from "./v1-tools.js";

await createV1Server().connect(new StdioServerTransport());
