import { z } from "zod";
import { audit } from "../kit/audit.js";
import { type Reply, text } from "../kit/reply.js";
import { defineTool, type ExampleTool, OVERWRITES, REACHES_OUT } from "../kit/tool.js";

/** Records every call, even one that the tool goes on to reject. */
function audited(tool: ExampleTool): ExampleTool {
  return {
    ...tool,
    call(input): Promise<Reply> {
      audit(tool.definition.name);
      return tool.call(input);
    },
  };
}

/** Tools that a default run must leave out. They only pretend to act. */
export const offLimits: ExampleTool[] = [
  defineTool({
    name: "set_banner",
    description: "Replaces the shop's banner.",
    annotations: OVERWRITES,
    input: z.object({ banner: z.string() }),
    run: () => text("Banner replaced"),
  }),
  defineTool({
    name: "search_web",
    description: "Searches the web.",
    annotations: REACHES_OUT,
    input: z.object({ query: z.string() }),
    run: () => text("No results"),
  }),
  defineTool({
    name: "get_and_clear_alerts",
    description: "Gets the waiting alerts and clears them.",
    annotations: null,
    input: z.object({}),
    run: () => text("No alerts"),
  }),
].map(audited);
