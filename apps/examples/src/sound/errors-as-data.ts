import { z } from "zod";
import { json, structured, text } from "../kit/reply.js";
import { defineTool, type ExampleTool } from "../kit/tool.js";

const LOG = [
  "Error: connect ECONNREFUSED while calling the billing service",
  `TypeError: Cannot read properties of undefined (reading 'id')
    at loadCart (/srv/shop/cart.js:41:18)
    at async checkout (/srv/shop/checkout.js:12:5)`,
  `Traceback (most recent call last):
  File "/srv/shop/export.py", line 9, in <module>
KeyError: 'total'`,
  'SQLITE_ERROR: near "FROM": syntax error',
];

const searchLogs = defineTool({
  name: "search_logs",
  description: "Finds entries in the shop's error log.",
  input: z.object({ contains: z.string().default("") }),
  run: ({ contains }) => text(LOG.filter((entry) => entry.includes(contains)).join("\n") || "No entries"),
});

const ARTICLES = {
  "undefined-property": "TypeError: Cannot read properties of undefined means that a value was never set.",
  "missing-file": "Error: ENOENT means that a path leads nowhere. Check the working directory first.",
  recursion: "RangeError: Maximum call stack size exceeded means that a function has no base case.",
};

const explainError = defineTool({
  name: "explain_error",
  description: "Looks up the documentation of a common JavaScript error.",
  input: z.object({ topic: z.enum(["undefined-property", "missing-file", "recursion"]) }),
  run: ({ topic }) => text(ARTICLES[topic]),
});

const validateJson = defineTool({
  name: "validate_json",
  description: "Tells whether a text is valid JSON, and if not, why.",
  input: z.object({ document: z.string() }),
  output: z.object({ valid: z.boolean(), errors: z.array(z.string()) }),
  run({ document }) {
    try {
      JSON.parse(document);
      return structured({ valid: true, errors: [] });
    } catch (error) {
      return structured({ valid: false, errors: [String(error)] });
    }
  },
});

const getBuild = defineTool({
  name: "get_build",
  description: "Gets the outcome of a build.",
  input: z.object({ number: z.int().min(1) }),
  run: ({ number }) =>
    number % 2 === 0
      ? json({ number, status: "passed", error: null })
      : json({ number, status: "failed", error: "2 tests failed" }),
});

export const errorsAsData: ExampleTool[] = [searchLogs, explainError, validateJson, getBuild];
