import { expect } from "vitest";
import { contentOf, outcome, refusal, result, SECRET, TEXT, testCheck, tool } from "../scripted.js";

const onEmpty = (reply, more) =>
  tool({ q: TEXT }, ({ q }, process) => (q === "" ? reply(process) : "ok"), more);
const always = (value, more) => tool({}, () => value, more);

testCheck("malformed-result", {
  raises: [
    ["no content", always(result({ text: "hi" }))],
    ["a text block without text", always(result({ content: [{ type: "text" }] }))],
    ["an unknown kind of block", always(result({ content: [{ type: "video" }] }))],
    ["isError as text", always(result({ content: [], isError: "yes" }))],
    [
      "a broken envelope",
      always(outcome({ kind: "malformed", reason: "the reply is not valid JSON", raw: "{" })),
    ],
    ["a result that the SDK refused", always(refusal("MCP error -32602: Invalid tools/call result: bad"))],
  ],
  spares: [
    ["no blocks", always(result({ content: [] }))],
    ["an image", always(result({ content: [{ type: "image", data: "AAAA", mimeType: "image/png" }] }))],
  ],
});

const outputSchema = { type: "object", properties: { count: { type: "integer" } }, required: ["count"] };
const structured = (structuredContent) =>
  always(result({ content: [], structuredContent }), { outputSchema });

testCheck("output-schema", {
  raises: [
    ["a wrong type", structured({ count: "3" }), { finding: { message: expect.stringContaining("/count") } }],
    ["no structuredContent", always("three", { outputSchema })],
    [
      "the SDK's own complaint",
      always(refusal("Output validation error: count is missing"), { outputSchema }),
    ],
  ],
  spares: [
    ["a result that fits", structured({ count: 3 })],
    ["a refusal, which needs no structuredContent", always(refusal("no index"), { outputSchema })],
  ],
});

testCheck("stdout-noise", {
  raises: [
    ["a line at start-up", always("ok"), { server: { noise: ["listening"] }, finding: { cases: [] } }],
    [
      "a line during a call",
      onEmpty(({ noise }) => void noise.push("empty!")),
      { finding: { cases: ["boundary-q-empty"] } },
    ],
    [
      "a line just after the last reply",
      tool({}, (_, { noise }) => void setTimeout(() => noise.push("done"), 20)),
      { options: { scope: { cases: ["valid-object"] } }, finding: { cases: ["valid-object"] } },
    ],
  ],
  spares: [
    ["logs on stderr", always(outcome({ kind: "returned", value: { content: [] }, output: "a log line" }))],
  ],
});

testCheck("secret-leak", {
  raises: [
    [
      "a secret in an error",
      onEmpty(() => refusal(`bad config: ${SECRET}`)),
      { finding: { severity: "error", evidence: "bad config: [masked]" } },
    ],
    ["a secret in a result", always({ settings: [SECRET] }), { finding: { severity: "warning" } }],
  ],
  spares: [["the name of a secret alone", onEmpty(() => refusal("API_KEY is not set"))]],
});

const TRACE = "Error: no\n    at run (/srv/app/tool.js:4:9)";

testCheck("stack-trace", {
  raises: [
    ["JavaScript's", onEmpty(() => refusal(TRACE))],
    ["Python's", onEmpty(() => refusal("Traceback (most recent call last):\n  File …"))],
  ],
  spares: [
    ["a tool that looks up traces", always(TRACE, { description: "Reads the crash logs." })],
    ["a place without a trace", onEmpty(() => refusal("bad value at line 4:9"))],
  ],
});

testCheck("error-as-success", {
  raises: [
    ["an error in words", onEmpty(() => "Error: q is empty")],
    ["an error in fields", onEmpty(() => ({ success: false, error: "q is empty" }))],
  ],
  spares: [
    ["a flagged error", onEmpty(() => refusal("Error: q is empty"))],
    ["a record of something else that failed", always({ id: 7, status: "error", error: "disk full" })],
    [
      "a tool that reads logs",
      always(result({ content: contentOf("Error: disk full") }), { description: "Reads a log." }),
    ],
  ],
});
