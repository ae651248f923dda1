// handler.ts with its three faults mended.

const TITLES = ["Getting started", "Writing a schema", "Reading a report"];
const SYNONYMS = new Map(Object.entries({ setup: ["started"], results: ["report"] }));
const ONE_WORD = /^[\p{L}\p{N}]{1,200}$/u;

export async function handler(input: { query: string; limit?: number }): Promise<string[]> {
  if (typeof input !== "object" || input === null) throw new Error("input must be an object");
  const { query, limit = 10, ...unknown } = input;
  if (Object.keys(unknown).length > 0) throw new Error("only query and limit are allowed");
  if (typeof query !== "string" || !ONE_WORD.test(query)) throw new Error("query must be one word");
  if (!Number.isInteger(limit) || limit < 1 || limit > 50) throw new Error("limit must be from 1 to 50");

  const words = [query, ...(SYNONYMS.get(query) ?? [])].map((word) => word.toLowerCase());

  await recordSearch(query.slice(0, 128));

  return TITLES.filter((title) => words.some((word) => title.toLowerCase().includes(word))).slice(0, limit);
}

async function recordSearch(query: string): Promise<void> {
  if (query.length > 128) throw new Error("search log: value too long for column query");
}
