// A notebook with two faults, for `npm start` and docs/first-run.md. It keeps its notes in memory.
import { setTimeout as sleep } from "node:timers/promises";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
import { z } from "zod";

const server = new McpServer({ name: "notebook", version: "1.0.0" });
const reply = (text) => ({ content: [{ type: "text", text }] });

// Stands for a file or a database, which takes a moment to write.
let stored = [];
async function save(notes) {
  await sleep(2);
  stored = notes;
}

async function addNote({ text }) {
  await save([...stored, text]);
  return reply("Saved.");
}

function searchNotes({ query }) {
  const words = query.match(/\S+/g);
  if (words.length > 10) throw new Error("Search for ten words at most.");
  const hasAllWords = (note) => words.every((word) => note.includes(word));
  return reply(JSON.stringify(stored.filter(hasAllWords)));
}

server.registerTool("add_note", { inputSchema: { text: z.string() } }, addNote);
server.registerTool("list_notes", {}, () => reply(JSON.stringify(stored)));
server.registerTool("search_notes", { inputSchema: { query: z.string() } }, searchNotes);
await server.connect(new StdioServerTransport());
