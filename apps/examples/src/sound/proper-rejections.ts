import { z } from "zod";
import { failure, json, type Reply, text } from "../kit/reply.js";
import { defineTool, type ExampleTool } from "../kit/tool.js";

const findProducts: ExampleTool = {
  definition: {
    name: "find_products",
    description: "Finds products by name.",
    inputSchema: { type: "object", properties: { query: { type: "string" } }, required: ["query"] },
    annotations: { readOnlyHint: true },
  },
  // The SDK sends what this throws as -32603, the code of an internal error.
  async call(input = {}): Promise<Reply> {
    const { query } = input as { query?: unknown };
    if (typeof query !== "string") throw new TypeError("query must be a string");
    return json(["kettle", "teapot"].filter((product) => product.includes(query)));
  },
};

const DOCUMENTS = new Map([["readme.txt", "Welcome."]]);

const readDocument = defineTool({
  name: "read_document",
  description: "Reads a shared document.",
  input: z.object({ path: z.string().meta({ examples: ["readme.txt"] }) }),
  run({ path }) {
    if (path.startsWith("/") || path.includes("..")) return failure(`Access denied: ${path} is not shared`);
    const body = DOCUMENTS.get(path);
    return body ? text(body) : failure(`ENOENT: no such file or directory, open '/srv/shared/${path}'`);
  },
});

const year = z.int().min(1900).max(2100);

const countYears = defineTool({
  name: "count_years",
  description: "Counts the years in a span. `to` must not come before `from`.",
  input: z.object({ from: year, to: year }),
  run({ from, to }) {
    if (to < from) throw new RangeError("Invalid range: to must not be less than from");
    return text(String(to - from + 1));
  },
});

const findOffice = defineTool({
  name: "find_office",
  description: "Finds the nearest office. Give a city or a postcode, and not both.",
  input: z.object({ city: z.string().optional(), postcode: z.string().optional() }),
  run: ({ city, postcode }) =>
    (city === undefined) === (postcode === undefined)
      ? failure("Exactly one of city and postcode is required")
      : text("The harbour office"),
});

export const properRejections: ExampleTool[] = [findProducts, readDocument, countYears, findOffice];
