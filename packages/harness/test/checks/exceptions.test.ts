import { expect, test } from "vitest";
import { runCalls, testTarget } from "../../src/index.js";
import { crash, INTEGER, outcome, refusal, scriptedServer, TEXT, testCheck, tool } from "../scripted.js";

const onEmpty = (reply, more) =>
  tool({ q: TEXT }, ({ q }, process) => (q === "" ? reply(process) : "ok"), more);
const saying = (words) => ({ finding: { severity: "error", message: expect.stringContaining(words) } });

const traceback = (source, exception, file = "/srv/app/server.py") => `Traceback (most recent call last):
  File "/srv/lib/python3.12/site-packages/mcp/server/mcpserver/tools/base.py", line 170, in run
    result = await call()
  File "${file}", line 12, in get_a
    ${source}
    ^^^^^^
${exception}
`;

/** As Python's SDK 2 reports an exception. */
const hidden = (source, exception) =>
  refusal("Error executing tool get_a", {
    output: "only the last lines",
    wholeOutput: `${traceback(source, exception)}
The above exception was the direct cause of the following exception:

${traceback("raise UnexpectedToolError(text) from exc", "mcp.UnexpectedToolError: Error executing tool get_a", "/srv/site-packages/mcp/base.py")}`,
  });

const boxed = (source, exception) => `[01/02/26 09:58:30] Error calling tool 'get_a'
    ╭─── Traceback (most recent call last) ───╮
    │ /srv/a/rather/long/path/to/the/app/serv │
    │ er.py:44 in get_a                       │
    │                                         │
    │   43 │   prices = {}                    │
    │ ❱ 44 │   ${source} │
    ╰─────────────────────────────────────────╯
    ${exception}`;

const modelError = (value) =>
  `Error executing tool get_a: 1 validation error for Weather\nq\n  Input should be a valid number [type=float_type, input_value=${value}, input_type=str]`;
const NO_JSON = "Expecting value: line 1 column 1 (char 0)";
const HTTP_500 = outcome({ kind: "protocol-error", code: 500, message: "HTTP 500" });

const tables = (names) => ({
  list_tables: tool({}, () => ({ tables: names.map((name) => ({ name })) })),
  describe_table: tool({ table_name: TEXT }, ({ table_name: name }) => {
    if (!names.includes(name)) return refusal("no such table");
    return name === "order" ? refusal('near "order": syntax error') : "two columns";
  }),
});

testCheck("internal-error", {
  raises: [
    [
      "an exception that only stderr shows",
      onEmpty(() => hidden("return prices[q]", "KeyError: ''")),
      { finding: { message: expect.stringContaining("KeyError: ''"), place: "/srv/app/server.py:12" } },
    ],
    [
      "a hidden domain error",
      onEmpty(() => hidden("math.log(0)", "ValueError: math domain error")),
      saying("ValueError"),
    ],
    [
      "a TypeError in words that no list has",
      onEmpty(() => hidden("f(q)", "TypeError: novel")),
      saying("novel"),
    ],
    [
      "a traceback in a box",
      onEmpty(() => refusal("Error calling tool 'get_a'", { output: boxed("prices[q]", "KeyError: 'q'") })),
      { finding: { place: "/srv/a/rather/long/path/to/the/app/server.py:44" } },
    ],
    [
      "an exception that C# hides",
      onEmpty(() =>
        refusal("An error occurred invoking 'get_a'.", {
          output:
            "  System.NullReferenceException: Object reference not set to an instance of an object.\n     at Tools.Get(String q) in /srv/Tools.cs:line 9",
        }),
      ),
      { finding: { place: "/srv/Tools.cs:9" } },
    ],
    [
      "a hidden exception with no traceback",
      onEmpty(() => refusal("Error executing tool get_a")),
      { finding: { severity: "warning" } },
    ],
    ...["'colour'", "division by zero", "math domain error"].map((message) => [
      `the bare ${message} of Python's SDK 1`,
      onEmpty(() => refusal(`Error executing tool get_a: ${message}`)),
    ]),
    [
      "a page of HTML that is parsed as JSON",
      onEmpty(() => JSON.parse("<html>")),
      saying("Unexpected token"),
    ],
    [
      "a parser's error that no input changes",
      tool({ q: TEXT }, () => refusal(NO_JSON)),
      saying("Expecting value"),
    ],
    [
      "a model that refuses an upstream's data",
      onEmpty(() => refusal(modelError("'cloudy'"))),
      saying("Weather"),
    ],
    ["an HTTP 500 that comes again", onEmpty(() => HTTP_500)],
    ["an engine's error on a name from the server's list", tables(["order"]), saying("syntax error")],
    [
      "one line that meets nothing, null and a number",
      tool({ q: TEXT }, ({ q }) => q.trim(), { unchecked: true }),
    ],
    [
      "one line that meets None and an int, both valid",
      tool({ q: { type: ["string", "integer", "null"] } }, ({ q }) =>
        typeof q === "string"
          ? "ok"
          : refusal(`object of type '${q === null ? "NoneType" : "int"}' has no len()`),
      ),
    ],
    [
      "one slip in code that all tools share",
      Object.fromEntries(
        ["get_a", "get_b", "get_c"].map((name) => [
          name,
          tool({ cwd: TEXT }, ({ cwd = "" }) => Buffer.from(cwd ?? "").toString(), {
            unchecked: true,
            optional: ["cwd"],
          }),
        ]),
      ),
      { finding: { sharedBy: [{ toolName: "get_a" }, { toolName: "get_b" }, { toolName: "get_c" }] } },
    ],
  ],
  spares: [
    [
      "a hidden exception that the tool raises",
      onEmpty(() => hidden('raise KeyError("no such note")', "KeyError: 'no such note'")),
    ],
    [
      "a hidden failure to open a file",
      onEmpty(() => hidden("open(q)", "FileNotFoundError: [Errno 2] No such file")),
    ],
    [
      "a refusal that FastMCP logs with its cause",
      onEmpty(() =>
        refusal("division by zero", {
          output: `${boxed("1 / 0", "ZeroDivisionError: division by zero")}\n\n${boxed("raise ToolError(text)", "ToolError: division by zero")}`,
        }),
      ),
    ],
    [
      "an exception that is logged and handled",
      onEmpty(() => refusal("no such note", { output: traceback("notes[q]", "KeyError: 'q'") })),
    ],
    ["a tool that parses its input", tool({ q: TEXT }, ({ q }) => typeof JSON.parse(q))],
    ["a model that refuses the input", onEmpty(() => refusal(modelError("''")))],
    [
      "a single HTTP 500",
      onEmpty(({ state }) => {
        state.tries = (state.tries ?? 0) + 1;
        return state.tries === 1 ? HTTP_500 : "ok";
      }),
      { options: { workers: 1 } },
    ],
    ["listed names that work", tables(["people"])],
    [
      "an engine's error on the caller's own statement",
      tool({ sql: TEXT }, () => refusal('near "example": syntax error')),
    ],
  ],
});

const PANIC = `panic: runtime error: index out of range [0] with length 0

goroutine 7 [running]:
panic({0x1, 0x2})
\t/usr/local/go/src/runtime/panic.go:787 +0x132
main.first()
\t/srv/app/main.go:31 +0x1d
${"main.next()\n\t/srv/app/main.go:40 +0x1d\n".repeat(100)}`;

testCheck("crash", {
  raises: [
    [
      "a Go panic with a long trace",
      onEmpty(() => crash(PANIC)),
      { finding: { place: "/srv/app/main.go:31", output: expect.stringMatching(/^panic: runtime error/) } },
    ],
  ],
  spares: [],
});

testCheck("output-schema", {
  raises: [
    ...[
      "validating tool output: type: 3 has type integer",
      "Tool (get_a) output validation failed: count",
    ].map((text) => [text, tool({}, () => refusal(text))]),
    [
      "a result that Python's SDK 2 refuses in silence",
      tool(
        {},
        () => hidden("validate(result)", "pydantic_core.ValidationError: 1 validation error for get_aOutput"),
        {
          outputSchema: { title: "get_aOutput", type: "object" },
        },
      ),
    ],
  ],
  spares: [["Go's refusal of input", tool({ n: INTEGER }, () => refusal('validating "arguments": no'))]],
});

const CALL = { kind: "tool", toolName: "get_a", input: { q: "" }, timeoutMs: 5000 };

async function faultInSuite(reply, protocolVersion = "2025-06-18") {
  const server = scriptedServer({ get_a: onEmpty(reply) });
  const start = async () => {
    const info = await server.start();
    return { ...info, identity: { ...info.identity, protocolVersion } };
  };
  return (await runCalls({ ...server, start }, [CALL])).observations[0].runtimeFault;
}

test("a suite's call sees the same accidents", async () => {
  expect(await faultInSuite(() => hidden("q[0]", "IndexError: string index out of range"))).toMatch(
    /IndexError/,
  );
  expect(await faultInSuite(() => JSON.parse("<html>"))).toMatch(/Unexpected token/);
  expect(await faultInSuite(() => refusal(modelError("None")))).toMatch(/Weather/);
  expect(
    await faultInSuite(() => hidden("raise ValueError(text)", "ValueError: q is empty")),
  ).toBeUndefined();
});

test("where Python's SDK hides exceptions, a message that it shows is a ToolError's", async () => {
  const reply = () => refusal("Error executing tool get_a: division by zero");
  expect(await faultInSuite(reply, "2026-07-28")).toBeUndefined();
  expect(await faultInSuite(reply, "2025-11-25")).toBeDefined();
});

test("two lines that fail in two properties stay two findings", async () => {
  const run = ({ a, b }) => a.trim() + b.toFixed();
  const { findings } = await testTarget(
    scriptedServer({ get_a: tool({ a: TEXT, b: INTEGER }, run, { unchecked: true }) }),
  );
  expect(findings.filter(({ check }) => check === "internal-error")).toHaveLength(2);
});
