import { expect } from "vitest";
import { INTEGER, refusal, TEXT, testCheck, tool } from "../scripted.js";

const unchecked = (properties, run, more) => tool(properties, run, { unchecked: true, ...more });
const STRICT = { options: { policy: "strict", builtinPacks: false } };

/** Takes a boolean, or one written as a string, and gives it to `run` as it came. */
const takesFlag = (run) =>
  unchecked({ on: { type: "boolean" } }, ({ on }) =>
    [true, false, "true", "false"].includes(on) ? run(on) : refusal("bad flag"),
  );

const withPayload = (payload) => ({
  options: {
    policy: "strict",
    builtinPacks: false,
    packs: [{ name: "ours", payloads: [{ tag: "ours", ...payload }] }],
  },
});

testCheck("accepted-invalid", {
  raises: [
    [
      "a bound that is not enforced",
      unchecked({ n: { ...INTEGER, maximum: 5 } }, ({ n }) =>
        Number.isInteger(n) ? "ok" : refusal("bad n"),
      ),
      { finding: { path: "/n", input: { n: 6 } } },
    ],
    ["a slip under the strict policy", takesFlag(String), STRICT],
    [
      "a payload that must be rejected",
      tool({ q: TEXT }, () => "ok"),
      withPayload({ name: "word", value: "x", mustReject: true }),
    ],
    ...["admin-key", "probe-admin"].map((name) => [
      `an object payload named ${name}`,
      tool({}, () => "ok"),
      withPayload({ name, value: { isAdmin: true } }),
    ]),
  ],
  spares: [
    ["a tool that validates", tool({ n: { ...INTEGER, maximum: 5 }, q: TEXT }, () => "ok")],
    ["a slip under the lenient policy", takesFlag(String)],
  ],
});

testCheck("tolerated", {
  raises: [["a boolean as a string, in two tools", { get_a: takesFlag(String), get_b: takesFlag(String) }]],
  spares: [
    ["a tool that validates", tool({ on: { type: "boolean" } }, () => "ok")],
    ["the strict policy, where it is an error", takesFlag(String), STRICT],
  ],
});

let calls = 0;

/** Answers as a parallel search does, in another order at each call. */
function shuffled(extra) {
  const lines = ["ash", "birch", "cedar", "elm", "fir", "oak", "yew"];
  return [...lines.splice(++calls % lines.length), ...lines, ...(extra ? ["hidden"] : [])].join("\n");
}

testCheck("meaning-changed", {
  raises: [
    ['"false" that acts as true', takesFlag((on) => (on ? "loud" : "quiet")), { finding: { path: "/on" } }],
    ["the same, where lines come in any order", takesFlag(shuffled), { finding: { path: "/on", since: 2 } }],
    ['"false" that reverses the order', takesFlag((on) => (on ? "b a" : "a b"))],
  ],
  spares: [
    ["a parsed flag, where lines come in any order", takesFlag((on) => shuffled(String(on) === "true"))],
    ['"false" that is parsed', takesFlag((on) => (String(on) === "true" ? "loud" : "quiet"))],
    ["replies that vary anyway", takesFlag(() => (++calls % 3 ? "loud" : "quiet"))],
  ],
});

const EXAMPLES = (...examples) => ({ options: { tools: { get_a: { examples } } } });

testCheck("rejected-valid", {
  raises: [
    [
      "a rule that only the validator has",
      tool(
        { q: TEXT },
        ({ q }) => q || refusal("Input validation error: Too small: expected string to have >=1 characters"),
      ),
    ],
    ["an example that is refused", tool({ q: TEXT }, () => refusal("gone")), EXAMPLES({ q: "old" })],
  ],
  spares: [
    [
      "a failed lookup",
      tool({ q: TEXT }, ({ q }) => (q === "example" ? "ok" : refusal("q must exist: not found"))),
    ],
    [
      "a rule across properties",
      tool({ a: INTEGER, b: INTEGER }, ({ a, b }) => (a > b ? refusal("a must be at most b") : "ok")),
    ],
  ],
});

testCheck("never-accepted", {
  raises: [
    [
      "a tool that refuses everything",
      tool({ id: TEXT }, () => refusal("not found")),
      { finding: { evidence: "not found", remedy: expect.stringContaining("examples") } },
    ],
  ],
  spares: [
    [
      "a tool that its example gets into",
      tool({ id: TEXT }, ({ id }) => (id === "k7" ? "ok" : refusal("not found"))),
      EXAMPLES({ id: "k7" }),
    ],
  ],
});

testCheck("schema-problem", {
  raises: [
    ["a lost reference", tool({ q: { $ref: "#/$defs/q" } }, () => "ok"), { finding: { path: "/q" } }],
    ["an example that breaks the schema", tool({ q: TEXT }, () => "ok"), EXAMPLES({ q: 5 })],
  ],
  spares: [["a sound schema", tool({ q: { ...TEXT, pattern: "^[a-z]+$" } }, () => "ok")]],
});
