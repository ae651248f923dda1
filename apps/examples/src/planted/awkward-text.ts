import { z } from "zod";
import { defineFaultyTool, type FaultyTool } from "../kit/faulty-tool.js";
import { json, text } from "../kit/reply.js";

const ARTICLES_BY_TAG: Record<string, string[]> = { billing: ["Invoices", "Refunds"] };

const findByTag = defineFaultyTool({
  name: "find_by_tag",
  description: "Lists the articles with a tag.",
  fault: { check: "internal-error", path: "/tag" },
  input: z.object({ tag: z.string() }),
  // A plain object already has keys such as "constructor".
  run: ({ tag }) => text((ARTICLES_BY_TAG[tag] ?? []).join("\n") || "No articles"),
});

const countWords = defineFaultyTool({
  name: "count_words",
  description: "Counts the words in a text.",
  fault: { check: "internal-error", path: "/text" },
  input: z.object({ text: z.string().min(1) }),
  // Whitespace alone has no match.
  run: (input) => json({ words: (input.text.match(/\S+/g) as string[]).length }),
});

const getAvatarUrl = defineFaultyTool({
  name: "get_avatar_url",
  description: "Gives the address of an avatar that shows a name's first letter.",
  fault: { check: "internal-error", path: "/name" },
  input: z.object({ name: z.string().min(1) }),
  // The cut halves an emoji, and half of one cannot be encoded.
  run: ({ name }) => text(`https://avatars.invalid/${encodeURIComponent(name.slice(0, 1))}`),
});

export const awkwardText: FaultyTool[] = [findByTag, countWords, getAvatarUrl];
