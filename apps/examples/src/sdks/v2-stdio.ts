// Speaks revision 2026-07-28 only: it refuses `initialize`.
import { serveStdio } from "@modelcontextprotocol/server/stdio";
import { createV2Server } from "./v2-tools.js";

serveStdio(createV2Server, { legacy: "reject" });
