import { expect, test } from "vitest";
import { inScratchFolder, refusal, save } from "../../../../packages/files/test/scratch-folder.js";
import { readToolSchemas } from "../../src/files/tool-schemas.js";

inScratchFolder();

const read = (content) => readToolSchemas(save("tool.json", JSON.stringify(content)));
const inputSchema = { type: "object", properties: { q: { type: "string" } } };
const tool = { name: "search", inputSchema };

test.each([
  ["an MCP tool", { ...tool, description: "Finds" }],
  ["an Anthropic tool", { type: "custom", name: "search", input_schema: inputSchema }],
  ["a wrapped OpenAI function", { type: "function", function: { name: "search", parameters: inputSchema } }],
  ["a flat OpenAI function", { type: "function", name: "search", parameters: inputSchema, strict: true }],
  ["an OpenAI function with no type", { name: "search", parameters: inputSchema }],
  ["a tools/list result", { tools: [tool], nextCursor: "2" }],
  ["a JSON-RPC reply", { jsonrpc: "2.0", id: 1, result: { tools: [tool] } }],
  ["an array", [tool]],
])("%s gives its name and schema", async (_, content) => {
  expect(await read(content)).toEqual([tool]);
});

test("a list keeps its order, its output schemas and its sloppy tools", async () => {
  const tools = [
    { ...tool, outputSchema: { type: "object" } },
    { name: "sloppy", inputSchema: { type: "objekt" } },
  ];
  expect(await read([...tools, { type: "function", function: { name: "now" } }])).toEqual([
    ...tools,
    { name: "now", inputSchema: { type: "object", properties: {} } },
  ]);
});

test.each([
  [{}],
  [true],
  [false],
  [{ description: "Anything", "x-owner": "us" }],
  [{ $ref: "#/$defs/a", $defs: { a: inputSchema } }],
  [{ type: ["string", "null"] }],
  [{ name: "search", version: "1.0.0", ...inputSchema }],
  [{ properties: { inputSchema: {}, tools: {}, name: {}, scripts: {} } }],
  [{ type: "object", properties: { q: { type: "strnig" }, n: 5 } }],
])("%j is a bare schema", async (schema) => {
  expect(await read(schema)).toEqual([{ inputSchema: schema }]);
});

test.each([
  [{ name: "app", type: "module" }, "a package.json"],
  [{ name: "app", version: "1.0.0", description: "An app" }, "a package.json"],
  [{ dependencies: { ajv: "^8" } }, "a package.json"],
  [{ $schema: "https://schemas.invalid/tsconfig", compilerOptions: {} }, "a tsconfig.json"],
  [{ schemaVersion: 1, id: "a", name: "A", cases: [] }, "a suite"],
  [{ tool: "toolshape", reportVersion: 1, tools: [{ name: "search" }], results: [] }, "a toolshape report"],
  [{ tool: "toolshape", kind: "baseline", cases: {} }, "a toolshape baseline"],
  [{ name: "ours", payloads: [] }, "a payload pack"],
  [{ jsonrpc: "2.0", id: 1, error: { code: -1 } }, "a JSON-RPC message"],
  [{ query: "cats", limit: 5 }, '"query", "limit"'],
  [{ name: "search", description: "Finds" }, "no schema keywords"],
  [{ name: "search", inputSchema: "none" }, "input schema is no object"],
  [42, "a bare number"],
  ["object", "plain text"],
  [null, "a bare null"],
  [[], "no tools"],
  [[tool, 5], "entry 2 is no tool"],
  [[tool, tool], 'second named "search"'],
  [{ type: "objekt" }, 'did you mean "object"?'],
  [{ name: "search", inputSchema: { type: "Object" } }, 'did you mean "object"?'],
  [{ type: ["object", 5] }, "/type: 5 is not a type"],
  [{ type: "object", properties: ["q"] }, "/properties: expected an object"],
])("%j is refused as %s", async (content, message) => {
  expect(await refusal(read(content))).toMatchObject({
    code: "bad-schema",
    message: expect.stringContaining(message),
  });
});
