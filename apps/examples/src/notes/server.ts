import { randomBytes } from "node:crypto";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { z } from "zod";
import { failure, json } from "../kit/reply.js";
import { serve } from "../kit/serve.js";
import { ADDS, defineTool } from "../kit/tool.js";

interface Note {
  id: number;
  text: string;
}

function notesFile(): string {
  if (process.env.NOTES_FILE) return process.env.NOTES_FILE;
  console.error("Set NOTES_FILE to the file that should hold the notes.");
  process.exit(1);
}

const file = notesFile();

function readNotes(): Note[] {
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : [];
}

await serve("notes", [
  defineTool({
    name: "add_note",
    description: "Stores a note under the next id.",
    annotations: ADDS,
    input: z.object({ text: z.string().min(1).max(500) }),
    run({ text }) {
      const notes = readNotes();
      const note = { id: notes.length + 1, text };
      writeFileSync(file, JSON.stringify([...notes, note]));
      return json(note);
    },
  }),
  defineTool({
    name: "list_notes",
    description: "Lists the notes.",
    input: z.object({}),
    run: () => json({ notes: readNotes() }),
  }),
  defineTool({
    name: "get_note",
    description: "Gets a note.",
    input: z.object({ id: z.int().min(1) }),
    run({ id }) {
      const note = readNotes()[id - 1];
      return note ? json(note) : failure(`Note ${id} not found`);
    },
  }),
  defineTool({
    name: "get_share_token",
    description: "Gives a fresh token for sharing the notes.",
    input: z.object({}),
    run: () => json({ token: `share_${randomBytes(16).toString("hex")}`, expiresInSeconds: 3600 }),
  }),
]);
