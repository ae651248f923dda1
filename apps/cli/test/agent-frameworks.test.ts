// The real frameworks and validation libraries. No tool here calls a model or a host.
import { mkdirSync, readdirSync, symlinkSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { frameworks } from "@toolshape/examples";
import { compileSchema, generateCases } from "@toolshape/generator";
import { randomCases } from "@toolshape/generator/random";
import { testTarget } from "@toolshape/harness";
import { createModuleTarget } from "@toolshape/isolate/module";
import { lintTools } from "@toolshape/lint";
import { assertContract } from "@toolshape/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { outline, project, ROOT } from "./project.js";

const INSTALLED = join(ROOT, "apps/examples/node_modules");
const load = createRequire(join(INSTALLED, "index.js"));

const IMPORTS = `import { tool as langChain } from "@langchain/core/tools";
import { Agent, tool as openAi } from "@openai/agents-core";
import { jsonSchema, tool as ai, zodSchema } from "ai";
import { z } from "zod";
import { z as z3 } from "zod/v3";
const description = "d";\n`;

function moduleOf(source: string, imports = IMPORTS) {
  const here = project({ "tools.mjs": imports + source });
  mkdirSync(here.path("node_modules"));
  for (const name of readdirSync(INSTALLED))
    symlinkSync(join(INSTALLED, name), here.path(`node_modules/${name}`));
  const target = createModuleTarget(here.path("tools.mjs"));
  onTestFinished(() => target.stop());
  return target;
}

test("a faulty tool in each framework gives one finding each, from the CLI and from a test", async () => {
  const report = await project().json("run", "--no-builtin-packs", frameworks.tools);
  expect(report.code).toBe(1);
  expect(report.findings.map(({ check, toolName }) => `${check} ${toolName}`).sort()).toEqual(
    frameworks.toolNames.map((name) => `internal-error ${name}`),
  );
  const error = await assertContract(frameworks.tools, { builtinPacks: false }).catch((thrown) => thrown);
  expect(outline(error.report.findings)).toEqual(outline(report.findings));
  expect(error.message).toMatch(/internal-error {2}get_ruler {2}\/width.*tools\.ts:\d+:\d+.*FAIL/s);
});

test("their mended twins give none", { tags: "slow" }, async () => {
  const { findings, tools } = await assertContract(frameworks.mended);
  expect(findings).toEqual([]);
  expect(tools.filter(({ skipped }) => skipped === undefined)).toHaveLength(frameworks.toolNames.length);
});

test("what a framework does to a schema or an error is no finding", { tags: "slow" }, async () => {
  const target = moduleOf(`
    const shape = (z) => z.object({ id: z.enum(["a", "b"]), size: z.number().default(1), more: z.boolean().nullable().optional() });
    const execute = async ({ id }) => (id === "b" ? { error: "Note not found" } : [id]);
    export const getThree = ai({ description, inputSchema: shape(z3), execute });
    export const getWrapped = ai({ description, inputSchema: zodSchema(shape(z)), execute });
    export const getList = ai({ description, inputSchema: shape(z), outputSchema: z.array(z.string()), execute: () => [] });
    export const more = [
      langChain(execute, { name: "get_chain", description, schema: shape(z3) }),
      openAi({ name: "get_agents", description, parameters: shape(z), execute }),
    ];`);
  const { findings, tools } = await testTarget(target);
  expect(findings).toEqual([]);
  expect(tools.filter(({ reach }) => reach?.validAccepted > 0)).toHaveLength(5);
});

test("a tool that no validator guards is held to its schema, and a result to its own", {
  tags: "slow",
}, async () => {
  const target = moduleOf(`
    const schema = { type: "object", properties: { on: { type: "boolean" } }, required: ["on"] };
    export const getOpen = ai({ description, inputSchema: jsonSchema(schema), execute: () => 1 });
    export const getWrong = ai({ description, inputSchema: z.object({}), outputSchema: z.number(), execute: () => "1" });`);
  const { findings } = await testTarget(target);
  expect(outline(findings)).toEqual(
    expect.arrayContaining(["accepted-invalid getOpen /on", "output-schema getWrong"]),
  );
});

test("OpenAI's errors are seen behind any text, its guardrails run, and no agent is called", {
  tags: "slow",
}, async () => {
  const target = moduleOf(`
    const tool = (name, execute, more) => openAi({ name, description, parameters: z.object({}), execute, ...more });
    const refuse = async () => ({ behavior: { type: "rejectContent", message: "Not allowed" } });
    export const tools = [
      tool("worded", async () => null.x, { errorFunction: () => "Leider nicht", timeoutMs: 60000 }),
      tool("secret", () => { throw new Error("key " + process.env.TOOLSHAPE_PLANTED_SECRET); }),
      tool("handled", () => Promise.reject(new Error("slow")).catch(() => "cached")),
      tool("guarded", () => "ran", { inputGuardrails: [{ name: "never", run: refuse }] }),
      tool("approved", () => "ran", { needsApproval: true }),
      new Agent({ name: "helper" }).asTool({ toolName: "helper", toolDescription: description }),
    ];`);
  const { tools } = await target.start();
  const call = (toolName) => target.call({ kind: "tool", toolName, input: {}, timeoutMs: 60_000 });
  expect(await call("worded")).toMatchObject({
    kind: "threw",
    name: "TypeError",
    place: expect.stringContaining("tools.mjs"),
  });
  expect(await call("secret")).toMatchObject({ kind: "threw", message: "key [masked]" });
  expect(await call("handled")).toEqual({
    kind: "returned",
    value: { content: [{ type: "text", text: "cached" }] },
  });
  expect(await call("guarded")).toMatchObject({
    value: { content: [{ text: "Not allowed" }], isError: true },
  });
  expect(tools.slice(-2)).toMatchObject([
    { annotations: { readOnlyHint: false } },
    { uncallable: expect.stringContaining("model") },
  ]);
});

test("each framework's tool gets no verdict for want of a context, and a verdict on any other failure", {
  tags: "slow",
}, async () => {
  const target = moduleOf(`
    const schema = z.object({ needs: z.boolean() });
    const run = ({ needs }, context) => (needs ? context.user.name : null.x);
    export const tools = {
      ai: ai({ description, inputSchema: schema, execute: (input, options) => run(input, options.experimental_context) }),
      chain: langChain((input, config) => run(input, config.configurable), { name: "chain", description, schema }),
      agents: openAi({ name: "agents", description, parameters: schema, execute: (input, { context }) => run(input, context) }),
    };`);
  for (const { name: toolName } of (await target.start()).tools) {
    const call = (needs) => target.call({ kind: "tool", toolName, input: { needs }, timeoutMs: 60_000 });
    expect([(await call(true)).kind, (await call(false)).kind], toolName).toEqual(["unanswered", "threw"]);
  }
});

test.each([
  [
    'import { z } from "zod/v3"; export const a = { name: "a", inputSchema: z.object({}), handler() {} };',
    "The input schema of a is of Zod 3",
  ],
  [
    `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    import { StdioServerTransport } from "@modelcontextprotocol/sdk/server/stdio.js";
    export const server = new McpServer({ name: "s", version: "1" });
    await server.connect(new StdioServerTransport());`,
    "already connected",
  ],
])("a module that cannot be tested so is refused (%#)", { tags: "slow" }, async (source, message) => {
  await expect(moduleOf(source, "").start()).rejects.toThrow(message);
});

test("a module's server is answered when it asks the client", { tags: "slow" }, async () => {
  const target = moduleOf(
    `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
    export const server = new McpServer({ name: "s", version: "1" });
    export const sameServer = server.server;
    server.registerTool("ask", {}, async () => {
      const { action } = await server.server.elicitInput({ message: "Sure?", requestedSchema: { type: "object", properties: {} } });
      return { content: [{ type: "text", text: action }] };
    });`,
    "",
  );
  expect((await target.start()).tools).toHaveLength(1);
  expect(await target.call({ kind: "tool", toolName: "ask", timeoutMs: 60_000 })).toMatchObject({
    value: { content: [{ text: "decline" }] },
  });
});

describe("schemas", () => {
  const [{ z }, { z: z3 }, mini, { type }, v] = ["zod", "zod/v3", "zod/mini", "arktype", "valibot"].map(
    (name) => load(name),
  );
  const { toStandardJsonSchema } = load("@valibot/to-json-schema");
  const valibot = v.object({ query: v.pipe(v.string(), v.maxLength(9)), limit: v.optional(v.number(), 5) });
  const zod = z.object({ query: z.string().max(9), limit: z.number().default(5) });
  const json = z.toJSONSchema(zod, { io: "input" });
  const namesOf = (schema) =>
    generateCases(schema)
      .map(({ name }) => name)
      .sort();

  test.each([
    ["Zod", zod],
    ["ArkType", type({ query: "string <= 9", limit: "number = 5" })],
    ["Valibot", toStandardJsonSchema(valibot)],
    ["an MCP tool", { name: "search", inputSchema: json }],
    ["an OpenAI function", { type: "function", function: { name: "search", parameters: json } }],
    ["an AI SDK tool", { inputSchema: zod, execute() {} }],
    ["a LangChain tool", { name: "search", schema: zod, invoke() {} }],
  ])("%s gives the cases of its input side", (_, schema) => {
    expect(namesOf(schema)).toEqual(namesOf(JSON.parse(JSON.stringify(json))));
    expect(compileSchema(schema)({ query: "a" })).toEqual([]);
    expect(compileSchema(schema)({})).toMatchObject([{ keyword: "required", property: "query" }]);
    expect(randomCases(schema, { count: 20, seed: 1 }).some(({ value }) => "query" in value)).toBe(true);
  });

  test.each([
    [z3.object({ query: z3.string() }), "Zod 3", "zod-to-json-schema"],
    [mini.object({}), "Zod Mini", "toJSONSchema"],
    [valibot, "Valibot", "toStandardJsonSchema"],
    [{ query: z.string() }, 'validator under "query"', "z.object"],
    [{ type: "object", properties: { query: z3.string() } }, 'validator under "query"', "z.object"],
    [z.object({ at: z.date() }), "Date cannot be represented", "as a string"],
    [Promise.resolve(json), "a promise", "Await"],
    [{ query: "string" }, "no schema keywords", "Pass a JSON Schema"],
  ])("what is no JSON Schema is an error with its remedy (%#)", (schema, cause, remedy) => {
    expect(() => generateCases(schema)).toThrow(
      expect.objectContaining({
        code: "bad-schema",
        message: expect.stringContaining(cause),
        hint: expect.stringContaining(remedy),
      }),
    );
  });

  test("lint reads a tool's Zod schema", () => {
    const tools = [{ name: "search", description: "Searches", inputSchema: zod }];
    expect(lintTools(tools)).toEqual(lintTools([{ ...tools[0], inputSchema: json }]));
  });

  test("a handler is held to both schemas of a tool definition", async () => {
    const here = project({ "handler.mjs": "export const count = () => ({ total: 'many' });" });
    const schema = { name: "count", inputSchema: zod, outputSchema: z.object({ total: z.number() }) };
    const { report } = await assertContract(`${here.path("handler.mjs")}#count`, { schema }).catch(
      (thrown) => thrown,
    );
    expect(outline(report.findings)).toEqual(
      expect.arrayContaining(["accepted-invalid /query", "output-schema"]),
    );
  });
});
