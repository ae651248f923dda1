import { z } from "zod";
import { calculate } from "../kit/arithmetic.js";
import { lazyDatabase } from "../kit/database.js";
import { json, text } from "../kit/reply.js";
import { defineTool, type ExampleTool } from "../kit/tool.js";

const calculator = defineTool({
  name: "calculate",
  description: "Works out a sum. Units, currency signs and other characters are ignored.",
  input: z.object({
    expression: z
      .string()
      .max(500)
      .meta({ examples: ["$12 * (3 + 4)"] }),
  }),
  run: ({ expression }) => text(String(calculate(expression.replace(/[^\d.+\-*/() ]/g, "")))),
});

const database = lazyDatabase(`
  CREATE VIRTUAL TABLE articles USING fts5(title);
  INSERT INTO articles VALUES ('Brewing green tea'), ('Descaling a kettle')`);

const searchArticles = defineTool({
  name: "search_articles",
  description: 'Full-text search, with AND, OR, NOT and "quoted phrases".',
  input: z.object({ query: z.string().min(1).max(500) }),
  // The query is bound as a parameter. Its syntax errors are those of the search language, not of SQL.
  run: ({ query }) => json(database().all("SELECT title FROM articles WHERE articles MATCH ?", [query])),
});

const FIELDS = new Map([["shop", "The Tea Room"]]);

const fillPlaceholders = defineTool({
  name: "fill_placeholders",
  description: "Fills in {{shop}}. Any other placeholder loses its braces.",
  input: z.object({ template: z.string().max(2000) }),
  run: ({ template }) =>
    text(template.replace(/\{\{([^{}]*)\}\}/g, (_, field: string) => FIELDS.get(field.trim()) ?? field)),
});

const slugify = defineTool({
  name: "slugify",
  description: "Drops the punctuation from a title and joins its words with hyphens.",
  input: z.object({ title: z.string() }),
  run: ({ title }) =>
    text(
      title
        .toLowerCase()
        .replace(/[^\w\s]/g, "")
        .trim()
        .replace(/\s+/g, "-"),
    ),
});

export const interpreters: ExampleTool[] = [calculator, searchArticles, fillPlaceholders, slugify];
