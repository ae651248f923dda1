import { createRequire } from "node:module";
import { Ajv } from "ajv";
import { describe, expect, it } from "vitest";
import { parseSuite, suiteCalls } from "../src/index.js";
import { SUITE_SCHEMA } from "../src/suite-schema.js";
import { body, call, list, REJECTED, SUCCEEDS, suiteOf } from "./sample-suites.js";

const full = {
  ...suiteOf(
    list([{ type: "toolExists", tool: "t" }]),
    call(
      [SUCCEEDS, REJECTED, body({ properties: { a: { items: [{ stringContains: "x" }] } }, "x-note": 1 })],
      {
        timeoutMs: 5,
      },
    ),
  ),
  $schema: "suite.schema.json",
  defaultTimeoutMs: 7,
  approval: { fingerprint: "f" },
};

function errorsOf(value) {
  try {
    parseSuite(value, "s.json");
    return [];
  } catch (error) {
    expect(error.code).toBe("bad-suite");
    return error.message.split("\n  ").slice(1);
  }
}

describe("a suite file", () => {
  it("comes back as it is when sound", () => {
    expect(parseSuite(structuredClone(full), "s.json")).toEqual(full);
  });

  it("lists every error at once, each with its place", () => {
    const broken = suiteOf(
      call([{ type: "isEror" }, { type: "isError", expect: true }], { timeoutMs: "5" }),
      call([{ type: "toolExists", tool: "t" }], { operation: { type: "callTool", tool: "" } }),
      list([REJECTED]),
      call([], { id: "b", operation: { type: "ping" }, skip: true }),
    );
    expect(errorsOf({ ...broken, defaultTimeout: 1 })).toMatchInlineSnapshot(`
      [
        "defaultTimeout: unknown key; did you mean "defaultTimeoutMs"?",
        "cases[0].assertions[0].type: "isEror" is unknown; did you mean "isError"?",
        "cases[0].assertions[1].expect: unknown key; did you mean "expected"?",
        "cases[0].timeoutMs: must be of type integer, not "5"",
        "cases[1].assertions[0].type: "toolExists" does not fit this operation: a callTool case takes isError, bodyMatchesSchema, rejected, structuredContentMatchesSchema",
        "cases[1].operation.input: is missing",
        "cases[1].operation.tool: must not be empty",
        "cases[1].id: "a" is already the id of cases[0]",
        "cases[2].assertions[0].type: "rejected" does not fit this operation: a listTools case takes toolExists",
        "cases[3].skip: unknown key; the keys here are id, name, operation, assertions, timeoutMs",
        "cases[3].operation.type: "ping" is unknown; use one of listTools, callTool, replayFinding",
        "cases[3].assertions: must not be empty",
      ]
    `);
  });

  it.each([null, [], "text", 1, {}, suiteOf(), suiteOf(null)].map((value) => [value]))(
    "is not %j",
    (value) => {
      expect(errorsOf(value)).not.toEqual([]);
    },
  );

  it("gets a plain error when newer or too deep", () => {
    expect(() => parseSuite({ schemaVersion: 2 }, "s.json")).toThrow("s.json has schemaVersion 2");
    const deep = JSON.parse(`${'{"not":'.repeat(9000)}{}${"}".repeat(9000)}`);
    expect(errorsOf(suiteOf(call([body(deep)])))).toEqual(["the file: nests deeper than 256 levels"]);
  });
});

describe("an assertion's schema", () => {
  it.each([
    [{ stringContain: "a" }, '.stringContain: unknown schema keyword; did you mean "stringContains"?'],
    [
      { properties: { a: { items: { anyOf: [{ minimun: 1 }] } } } },
      ".properties.a.items.anyOf[0].minimun: unknown",
    ],
    [{ $defs: { unused: { requird: [] } } }, ".$defs.unused.requird: unknown"],
    [{ temperature: { type: "number" } }, ".temperature: unknown"],
    [JSON.parse('{"properties":{"__proto__":{"typ":1}}}'), ".properties.__proto__.typ: unknown"],
    [{ $async: true }, ".$async: unknown"],
    [{ type: "strng" }, '.type: "strng" is unknown; did you mean "string"?'],
    [{ format: "datetime" }, '.format: "datetime" is unknown; did you mean "date-time"?'],
    [{ properties: { a: "string" } }, ".properties.a: must be of type object or boolean"],
    [{ required: true }, ".required: must be of type array"],
    [{ stringContains: "" }, ".stringContains: must not be empty"],
    [{ items: { type: "array", minLength: 1 } }, ".items.minLength: is for type string"],
    [{ else: false }, '.else: checks nothing without "if"'],
    [{ additionalItems: false }, ".additionalItems: checks nothing"],
    [{ pattern: "(" }, '.pattern: "(" is not a regular expression'],
    [{ $ref: "https://schemas.invalid/a" }, ': $ref "https://schemas.invalid/a" names nothing'],
  ])("is refused: %j", (schema, error) => {
    expect(errorsOf(suiteOf(call([body(schema)])))).toEqual([
      expect.stringContaining(`cases[0].assertions[0].schema${error}`),
    ]);
  });

  it("may use keywords as property names and inside values, and repeat an $id", () => {
    const schema = {
      $id: "same",
      properties: { if: true, pattern: { const: { minimun: 1, pattern: "(" } } },
    };
    expect(errorsOf(suiteOf(call([body(schema), body({ ...schema })])))).toEqual([]);
  });
});

describe("the published schema", () => {
  const published = createRequire(import.meta.url)("@toolshape/suite/suite.schema.json");

  it("is the one that the code uses (if not: pnpm --filter @toolshape/suite schema)", () => {
    expect(published).toEqual(SUITE_SCHEMA);
  });

  function* mutations(value) {
    yield* [null, true, 0, 1.5, "", [], {}];
    if (typeof value !== "object") return;
    const isList = Array.isArray(value);
    if (!isList) yield { ...value, extra: 1 };
    for (const [key, child] of Object.entries(value)) {
      if (!isList) yield Object.fromEntries(Object.entries(value).filter(([other]) => other !== key));
      for (const changed of mutations(child))
        yield Object.assign(isList ? [] : {}, value, { [key]: changed });
    }
  }

  it("agrees with parseSuite, as draft-07, on every small change to a suite", () => {
    const validate = new Ajv({ strict: false }).compile(published);
    const verdicts = new Set();
    for (const value of mutations(full)) {
      expect(errorsOf(value).length === 0, JSON.stringify(value)).toBe(validate(value));
      verdicts.add(validate(value));
    }
    expect(verdicts.size).toBe(2);
  });
});

it("times a call by its case, else the option, else the suite, else ten seconds", () => {
  expect(suiteCalls(full, { timeoutMs: 6 })).toEqual([
    { kind: "list", timeoutMs: 6 },
    { kind: "tool", toolName: "t", input: {}, timeoutMs: 5 },
  ]);
  expect(suiteCalls(full)[0].timeoutMs).toBe(7);
  expect(suiteCalls(suiteOf(call([REJECTED])))[0].timeoutMs).toBe(10_000);
});
