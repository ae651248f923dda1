import { join } from "node:path";
import { expect, test } from "vitest";
import { slowAfterFirst } from "../../../test/slow-after-first.js";
import { bareServer, callsIn, SERVER } from "./bare-server.js";
import { outline, project, ROOT } from "./project.js";

const SCHEMA = { type: "object", properties: { tags: { type: "array" } } };
const TOOL = { name: "tag", description: "Tags a note.", inputSchema: SCHEMA };
const FAULTY = bareServer(
  `tool("tag", { tags: { type: "array" } }, () => "ok"); tool("get", {}, () => "ok");`,
);
const sdkExample = (name: string) => join(ROOT, `apps/examples/dist/sdks/${name}.js`);

const PYDANTIC = `
from datetime import datetime
from decimal import Decimal
from typing import Any, Literal
from pydantic import BaseModel, Field
try:
    from mcp.server.mcpserver import MCPServer
except ImportError:
    from mcp.server.fastmcp import FastMCP as MCPServer

class Tree(BaseModel):
    id: int = Field(gt=0)
    price: Decimal | None = None
    data: Any = None
    children: list["Tree"] = []

server = MCPServer("pydantic")

@server.tool()
def plant(tree: Tree, at: datetime, tags: list, more: dict[str, Any], kind: Literal["a", 1] | None = None) -> list[Tree]:
    return [tree]

server.run()
`;

test("a server's finding has a command that reproduces it, and no tool is called or config file written", async () => {
  const here = project({
    "server.mjs": FAULTY,
    "toolshape.config.json": {
      client: "vscode",
      setup: [{ toolName: "get", input: {} }],
      report: "run.json",
      baseline: "baseline.json",
      failOn: ["regression", "nondeterminism"],
    },
  });
  const report = await here.json("lint", ...SERVER);
  expect(report).toMatchObject({ code: 1, clients: ["vscode"], results: [], notes: [] });
  expect(outline(report.findings)).toEqual(["client-rejects tag /tags"]);
  const { code, stdout } = await here.shell(report.findings[0].reproduce);
  expect(code).toBe(1);
  expect(stdout).toMatch(/^toolshape lint: bare.*tag +\d+ +✓ +✗ +✓ +✗\n.*2 tools, about \d+ tokens.*\nFAIL/s);
  expect([callsIn(here), here.has("run.json"), here.has("baseline.json")]).toEqual([[], false, false]);
});

test("a clean server of 15 tools fits one screen", async () => {
  const here = project({
    "server.mjs": bareServer(`for (let n = 0; n < 15; n++) tool("get_" + n, { q: TEXT }, () => "ok");`),
  });
  const { code, stdout } = await here.toolshape("lint", ...SERVER);
  expect(code).toBe(0);
  expect(stdout.split("\n").length).toBeLessThanOrEqual(24);
});

test.for([
  ["TypeScript 1", process.execPath, sdkExample("v1-high-level")],
  ["TypeScript 2", process.execPath, sdkExample("v2-stdio")],
  ["Python 1", process.env.TOOLSHAPE_PYTHON, "server.py"],
  ["Python 2", process.env.TOOLSHAPE_PYTHON_MCP2, "server.py"],
])(
  "a sound server on the official SDK for %s has no finding",
  { tags: "slow" },
  async ([, program, file], { skip }) => {
    skip(!program, "set TOOLSHAPE_PYTHON and TOOLSHAPE_PYTHON_MCP2");
    const report = await project({ "server.py": PYDANTIC }).json("lint", "--", program, file);
    expect(report).toMatchObject({ code: 0, findings: [], notes: [] });
  },
);

slowAfterFirst(test).for([
  ["a tools/list result", { tools: [TOOL] }],
  ["its whole reply", { jsonrpc: "2.0", id: 1, result: { tools: [TOOL] } }],
  ["one tool", TOOL],
  [
    "an event of a stream",
    `event: message\ndata: ${JSON.stringify({ jsonrpc: "2.0", result: { tools: [TOOL] } })}\n\n`,
  ],
  ["a bare schema", SCHEMA],
  [
    "Anthropic's tools",
    [
      { name: "tag", input_schema: SCHEMA },
      { type: "web_search_20250305", name: "web_search" },
    ],
  ],
  ["OpenAI's tools", { tools: [{ type: "function", function: { name: "tag", parameters: SCHEMA } }] }],
  [
    "Gemini's tools",
    [
      {
        functionDeclarations: [
          { name: "tag", parameters: { type: "OBJECT", properties: { tags: { type: "ARRAY" } } } },
        ],
      },
    ],
  ],
  [
    "Python's dump",
    [
      {
        name: "tag",
        title: null,
        description: null,
        input_schema: SCHEMA,
        annotations: { read_only_hint: null },
        meta: null,
      },
    ],
  ],
])("a file may hold %s", async ([, content]) => {
  const { findings, lint } = await project({ saved: content }).json("lint", "saved");
  expect(findings).toMatchObject([{ check: "client-rejects", path: "/tags" }]);
  expect(lint.tools).toHaveLength(1);
});

test("a file's report goes to every format, and replays", async () => {
  const here = project({
    "tools.json": [
      { ...TOOL, title: null },
      { name: "get", inputSchema: { type: "object" } },
    ],
  });
  const files = ["report", "junit", "sarif", "html", "markdown"].map((name) => `--${name}=${name}.out`);
  expect(await here.json("lint", "tools.json", ...files)).toMatchObject({ code: 1, schema: "tools.json" });
  expect(here.read("junit.out")).toMatch(/<testsuites [^>]*tests="2" failures="1"/);
  expect(here.read("sarif.out")).toContain('"uri": "tools.json"');
  expect(here.read("markdown.out")).toMatch(/\| `tag` \| \d+ \| ✗ \| ✗ \| ✓ \| ✗ \|/);
  expect(here.read("html.out")).toContain("Tools by client");

  here.write("tools.json", [TOOL]);
  const { findings } = await here.json("replay", "report.out", "tools.json");
  expect(findings.map(({ status }) => status)).toEqual(["mended", "remains"]);
});

slowAfterFirst(test).for([
  [["empty.json"], "Its list is empty"],
  [["numbers.json"], "No entry of its list"],
  [["package.json"], "It looks like a package.json"],
  [["tools.json", "--", "node"], "Both a file of tools and a server"],
  [["tools.json", "--sandbox"], "--sandbox is only for a server"],
  [["tools.json", "--client", "gemni"], "Did you mean gemini?"],
])("lint %j cannot test", async ([words, message]) => {
  const here = project({
    "tools.json": [TOOL],
    "empty.json": [],
    "numbers.json": [1],
    "package.json": { type: "module" },
  });
  expect(await here.toolshape("lint", ...words)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining(message),
  });
});
