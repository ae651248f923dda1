import { expect, test } from "vitest";
import { testTarget } from "../../src/index.js";
import {
  crash,
  hang,
  INTEGER,
  outcome,
  outline,
  refusal,
  scriptedServer,
  TEXT,
  testCheck,
  tool,
} from "../scripted.js";

const onEmpty = (reply) => tool({ q: TEXT }, ({ q }, process) => (q === "" ? reply(process) : "ok"));

testCheck("crash", {
  raises: [
    ["a bare exit", onEmpty(() => crash()), { finding: { path: "/q", input: { q: "" } } }],
    [
      "one exception behind two properties",
      tool({ q: TEXT, r: TEXT }, ({ q, r }) => (q && r ? "ok" : crash("TypeError: no text\n    at run"))),
      { finding: { message: expect.stringContaining("TypeError: no text") } },
    ],
    [
      "a death just after the reply",
      onEmpty((process) => void setTimeout(() => Object.assign(process, { isDead: true }), 20)),
      { finding: { cases: ["boundary-q-empty"], message: expect.stringContaining("just after it replies") } },
    ],
    [
      "a death that needs earlier calls",
      tool({ q: TEXT }, (_, { state }) => {
        state.calls = (state.calls ?? 0) + 1;
        return state.calls === 9 ? crash() : "ok";
      }),
      { finding: { needsEarlierCalls: true } },
    ],
  ],
  spares: [["a refusal that speaks of a crash", onEmpty(() => refusal("that would crash"))]],
});

test("hangs at two named properties of an object stay two findings", async () => {
  const box = { type: "object", properties: { a: TEXT, b: TEXT } };
  const get_a = tool({ box }, ({ box }) => (box.a === "" || box.b === "" ? hang() : "ok"));
  const { findings } = await testTarget(scriptedServer({ get_a }), { builtinPacks: false });
  expect(outline(findings)).toEqual(["hang get_a /box/a", "hang get_a /box/b"]);
});

const SECONDS = { seconds: { type: "integer", minimum: 0, maximum: 60 } };

testCheck("hang", {
  raises: [
    ["an input that never gets its reply", onEmpty(() => hang()), { finding: { path: "/q" } }],
    [
      "any key of a map, once",
      tool({ env: { type: "object", additionalProperties: TEXT } }, ({ env }) =>
        Object.keys(env).length > 0 ? hang() : "ok",
      ),
      { finding: { message: expect.stringContaining("more places") } },
    ],
    ["a wait with no maximum", tool({ seconds: INTEGER }, ({ seconds }) => (seconds > 5 ? hang() : "ok"))],
  ],
  spares: [
    ["a tool that still reports progress", onEmpty(() => hang({ progressing: true }))],
    ["a wait within the schema's maximum", tool(SECONDS, ({ seconds }) => (seconds > 5 ? hang() : "ok"))],
    [
      "one slow reply",
      onEmpty(({ state }) => {
        state.tries = (state.tries ?? 0) + 1;
        return state.tries === 1 ? hang() : "ok";
      }),
    ],
  ],
});

testCheck("internal-error", {
  raises: [
    ["a null dereference on valid input", onEmpty(() => null.x), { finding: { severity: "error" } }],
    [
      "a property that nothing validates",
      tool({ q: TEXT }, ({ q }) => q.trim(), { unchecked: true }),
      { options: { scope: { cases: ["*-q"] } }, finding: { severity: "warning", path: "/q" } },
    ],
    ["Python's own words", onEmpty(() => refusal("Error executing tool get_a: list index out of range"))],
    ["text that is compiled as a pattern", tool({ q: TEXT }, ({ q }) => new RegExp(q).flags)],
    ...[0, 2].map((indent) => [
      `an exception's message inside JSON with an indent of ${indent}, which is shown without the JSON`,
      onEmpty(() =>
        refusal(JSON.stringify({ status: "failed", error: 'a["b"].c is not a function' }, null, indent)),
      ),
      { finding: { message: 'Valid input makes the tool fail inside: a["b"].c is not a function' } },
    ]),
    [
      "a JSON-RPC error in a runtime's words",
      onEmpty(() => outcome({ kind: "protocol-error", code: -32603, message: "x.y is not a function" })),
    ],
  ],
  spares: [
    ["a TypeError on purpose", onEmpty(() => refusal("TypeError: q must not be empty"))],
    ["an ordinary tool error", tool({ q: TEXT }, ({ q }) => refusal(`ENOENT: no such file: ${q}`))],
    [
      "a tool that is meant to take patterns",
      tool({ pattern: TEXT }, ({ pattern }) => new RegExp(pattern).flags),
    ],
  ],
});
