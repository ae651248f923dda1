import { describe, expect, it } from "vitest";
import { judgeSuite, parseSuite, traceSuite } from "../src/index.js";
import { body, call, list, REJECTED, SUCCEEDS, suiteOf } from "./sample-suites.js";

const returned = (value, more) => ({ outcome: { kind: "returned", value, ...more } });
const block = (text) => ({ type: "text", text });
const said = (text, more) => returned({ content: [block(text)], ...more });
const rpcError = { outcome: { kind: "protocol-error", code: -32602, message: "bad input" } };
const judged = (spec, observation, options) =>
  judgeSuite(parseSuite(suiteOf(spec), "s.json"), [observation], options).cases[0];
const diagnostic = (assertion, observation) =>
  judged(call([assertion]), observation).assertions[0].diagnostic;

describe("assertions", () => {
  const failed = said("no", { isError: true });
  const structured = { type: "structuredContentMatchesSchema", schema: { required: ["a"] } };

  it.each([
    [SUCCEEDS, said("ok"), "passed"],
    [SUCCEEDS, failed, "failed"],
    [SUCCEEDS, said("ok", { isError: "false" }), "failed"],
    [{ type: "isError", expected: true }, failed, "passed"],
    [{ type: "isError", expected: true }, rpcError, "failed"],
    [REJECTED, failed, "passed"],
    [REJECTED, rpcError, "passed"],
    [REJECTED, said("ok"), "failed"],
    [REJECTED, { ...failed, runtimeFault: "x is not a function" }, "failed"],
    [REJECTED, { ...rpcError, runtimeFault: "x is not a function" }, "failed"],
    [REJECTED, { outcome: { kind: "crashed", reason: "exit 1" } }, "failed"],
    [REJECTED, { outcome: { kind: "malformed", reason: "no result", raw: "{}" } }, "failed"],
    [body({ stringContains: "no" }), failed, "passed"],
    [body({}), rpcError, "failed"],
    [body({}), returned({ content: [block("a"), block("b")] }), "failed"],
    [body({}), returned({ content: [{ type: "image", text: "a" }] }), "failed"],
    [structured, said("", { structuredContent: { a: 1 } }), "passed"],
    [structured, said("", { structuredContent: {} }), "failed"],
    [structured, said('{"a":1}'), "failed"],
  ])("%j on %j has %s", (assertion, observation, status) => {
    expect(judged(call([assertion]), observation).status).toBe(status);
  });

  it.each([
    [{ type: "string", const: "42" }, "42", "43"],
    [{ type: "string" }, "{cut short", " [1]"],
    [{ stringContains: "Sun" }, "Sunny", "sunny"],
    [{ stringContains: "a" }, "a", '{"a":"a"}'],
    [{ items: { stringContains: "1" } }, '["1"]', "[1]"],
    [{ not: { stringContains: "error" } }, "fine", '{"error":1}'],
    [{ not: { anyOf: [{ stringContains: "error" }] } }, "fine", '["error"]'],
    [{ required: ["id"] }, '{"id":1}', "Error: not found"],
    [{ required: ["constructor"] }, '{"constructor":1}', "{}"],
    [JSON.parse('{"properties":{"__proto__":{"const":1}}}'), '{"__proto__":1}', '{"__proto__":2}'],
    [{ items: [{ const: 1 }], additionalItems: false }, "[1]", "[1,2]"],
    [{ prefixItems: [{ const: 1 }], items: { const: 2 } }, "[1,2]", "[1,1]"],
    [{ dependencies: { a: ["b"] } }, '{"a":1,"b":1}', '{"a":1}'],
    [{ $schema: "http://json-schema.org/draft-07/schema#", format: "date" }, "2026-01-01", "2026-13-01"],
    [{ pattern: "^\\w\\-\\d$" }, "a-1", "a-b"],
    [{ items: { multipleOf: 0.01 } }, "[19.99]", "[19.999]"],
    [{ type: "array", items: { $ref: "#" } }, "[[]]", "[[1]]"],
    [{ definitions: { n: { const: 1 } }, items: { $ref: "#/definitions/n" } }, "[1]", "[2]"],
  ])("%j takes %s and not %s", (schema, good, bad) => {
    expect([good, bad].map((text) => judged(call([body(schema)]), said(text)).status)).toEqual([
      "passed",
      "failed",
    ]);
  });

  it("says what was expected, what came, and where", () => {
    const schema = { properties: { days: { items: { properties: { "°C": { maximum: 60 } } } } } };
    expect(diagnostic(body(schema), said('{"days":[{"°C":9},{"°C":99}]}'))).toEqual({
      message: 'content[0].text.days[1]["°C"] must be <= 60',
      path: 'content[0].text.days[1]["°C"]',
      expected: { maximum: 60 },
      actual: 99,
    });
    expect(diagnostic(body({ additionalProperties: false }), said('{"a":1}')).path).toBe("content[0].text.a");
    expect(diagnostic(SUCCEEDS, failed)).toMatchObject({ message: "The call failed: no", actual: true });
  });

  it("looks for a tool in the list, and suggests the nearest", () => {
    const spec = list(["get_note", "get_notes"].map((tool) => ({ type: "toolExists", tool })));
    expect(judged(spec, returned({ tools: [null, { name: "get_note" }] })).assertions).toMatchObject([
      { status: "passed" },
      { status: "failed", diagnostic: { message: expect.stringContaining('did you mean "get_note"') } },
    ]);
  });
});

describe("a suite that stops early", () => {
  const suite = suiteOf(...["a", "b", "c"].map((id) => call([SUCCEEDS], { id })));

  it.each([
    [{ kind: "timed-out", timeoutMs: 5 }, false, "timedOut", "failed"],
    [{ kind: "crashed", reason: "exit 1" }, false, "failed", "failed"],
    [{ kind: "unanswered", reason: "asked for input" }, false, "failed", "failed"],
    [{ kind: "unanswered", reason: "stopped" }, true, "cancelled", "aborted"],
  ])("after %j", (outcome, interrupted, caseStatus, status) => {
    expect(judgeSuite(suite, [said("ok"), { outcome }], { interrupted })).toMatchObject({
      status,
      cases: [
        { status: "passed" },
        { status: caseStatus, assertions: [{ status: "skipped" }] },
        { status: "notRun", assertions: [{ status: "notRun" }] },
      ],
      summary: { total: 3, passed: 1, [caseStatus]: 1, notRun: 1 },
    });
  });

  it("never passes", () => {
    expect(judgeSuite(suite, [said("ok")]).status).toBe("aborted");
    expect(judgeSuite(suite, Array(3).fill(said("ok")), { interrupted: true }).status).toBe("passed");
  });

  it("is traced unmasked, without stderr", () => {
    const trace = traceSuite(suite, [returned({ token: "abc" }, { output: "log" }), rpcError]);
    const subject = { caseName: "A", toolName: "t" };
    expect(trace.cases).toStrictEqual([
      { caseId: "a", ...subject, status: "passed", assertions: ["passed"], response: { token: "abc" } },
      {
        caseId: "b",
        ...subject,
        status: "failed",
        assertions: ["skipped"],
        response: { error: { code: -32602, message: "bad input" } },
      },
      { caseId: "c", ...subject, status: "notRun", assertions: ["notRun"] },
    ]);
  });
});

describe("the report", () => {
  it("holds no secret from the input, the schema, the reply or stderr", () => {
    const spec = call(
      [
        SUCCEEDS,
        body({ properties: { token: { const: "hidden1" } } }),
        body({ properties: { credentials: { properties: { user: { enum: ["hidden2"] } } } } }),
        body({ const: { password: "hidden3" } }),
        body({ required: ["absent"], description: "hiddenKnown" }),
      ],
      { operation: { type: "callTool", tool: "t", input: { apiKey: "hidden4", note: "hiddenKnown" } } },
    );
    const content = [block('{"token":"hidden5","credentials":{"user":"hidden6"}}')];
    const observation = returned({ content, isError: true }, { output: "password=hidden7" });
    const result = judged(spec, observation, { secrets: ["hiddenKnown"] });
    expect(result.assertions.map(({ status }) => status)).toEqual(Array(5).fill("failed"));
    expect(result.stderr).toBe("password=[masked]");
    expect(JSON.stringify(result)).not.toContain("hidden");
    expect(spec.operation.input.apiKey).toBe("hidden4");
  });

  it("leaves a schema whole that only names a secret property", () => {
    const spec = call([
      body({ required: ["token"], properties: { token: { type: "string", minLength: 9 } } }),
    ]);
    expect(judged(spec, said('{"token":"short"}'))).toMatchObject({
      spec,
      assertions: [
        { spec: spec.assertions[0], diagnostic: { expected: { minLength: 9 }, actual: "[masked]" } },
      ],
    });
  });

  it("stays small for huge and deep replies, and keeps the end of stderr", () => {
    const deep = `${"[".repeat(100_000)}${"]".repeat(100_000)}`;
    const spec = call([SUCCEEDS, body({ type: "object" }), body({ items: { $ref: "#" } })]);
    const result = judged(
      spec,
      returned({ content: [block(deep)], isError: true }, { output: `${deep}\nlast` }),
    );
    expect(result.stderr.endsWith("\nlast")).toBe(true);
    expect(JSON.stringify(result).length).toBeLessThan(20_000);
  });
});
