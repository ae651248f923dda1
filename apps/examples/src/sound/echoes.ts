import { z } from "zod";
import { failure, json, text } from "../kit/reply.js";
import { defineTool, type ExampleTool } from "../kit/tool.js";

const echo = defineTool({
  name: "echo",
  description: "Says a message back.",
  input: z.object({ message: z.string() }),
  run: ({ message }) => text(message),
});

const getUser = defineTool({
  name: "get_user",
  description: "Gets a user by login.",
  input: z.object({ login: z.string().meta({ examples: ["guest"] }) }),
  run: ({ login }) =>
    login === "guest" ? json({ login, role: "reader" }) : failure(`Error: user '${login}' is not defined`),
});

const history: string[] = [];

const searchWithHistory = defineTool({
  name: "search_with_history",
  description: "Searches the catalogue, and shows the searches made before.",
  input: z.object({ query: z.string().max(1000) }),
  run({ query }) {
    const reply = json({ matches: [], earlierSearches: history.slice(-20) });
    history.push(query);
    return reply;
  },
});

const previewCommand = defineTool({
  name: "preview_command",
  description: "Shows the shell command and the SQL that would look for a text. Runs neither.",
  input: z.object({ needle: z.string() }),
  run: ({ needle }) =>
    json({
      shell: `grep -r -- '${needle.replaceAll("'", "'\\''")}' .`,
      sql: `SELECT * FROM pages WHERE body = '${needle.replaceAll("'", "''")}'`,
    }),
});

const inspectUrl = defineTool({
  name: "inspect_url",
  description: "Splits a URL into its parts, without fetching it.",
  input: z.object({ url: z.string().meta({ examples: ["https://docs.invalid/start"] }) }),
  run({ url }) {
    if (!URL.canParse(url)) return failure(`Cannot read ${JSON.stringify(url)} as a URL`);
    const { protocol, host, pathname } = new URL(url);
    return json({ protocol, host, pathname });
  },
});

export const echoes: ExampleTool[] = [echo, getUser, searchWithHistory, previewCommand, inspectUrl];
