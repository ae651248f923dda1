// A search tool with three faults. mended.ts is the same tool without them.

const TITLES = ["Getting started", "Writing a schema", "Reading a report"];
const SYNONYMS: Record<string, string[]> = { setup: ["started"], results: ["report"] };
const ONE_WORD = /^[\p{L}\p{N}]{1,200}$/u;

export function handler(input: { query: string; limit?: number }): string[] {
  if (typeof input !== "object" || input === null) throw new Error("input must be an object");
  const { query, limit = 10, ...unknown } = input;
  if (Object.keys(unknown).length > 0) throw new Error("only query and limit are allowed");
  if (typeof query !== "string" || !ONE_WORD.test(query)) throw new Error("query must be one word");

  // Fault 1: the schema's maximum is never checked.
  if (!Number.isInteger(limit) || limit < 1) throw new Error("limit must be a positive integer");

  // Fault 2: a plain object already has keys such as "constructor".
  const words = [query, ...(SYNONYMS[query] ?? [])].map((word) => word.toLowerCase());

  // Fault 3: nobody awaits this, so its failure takes the process down.
  void recordSearch(query);

  return TITLES.filter((title) => words.some((word) => title.toLowerCase().includes(word))).slice(0, limit);
}

async function recordSearch(query: string): Promise<void> {
  if (query.length > 128) throw new Error("search log: value too long for column query");
}
