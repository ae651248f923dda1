import { execFileSync, execSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { testTarget } from "../../src/index.js";
import { outline, refusal, TEXT, testCheck, tool } from "../scripted.js";

const folder = mkdtempSync(join(tmpdir(), "toolshape-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

const takesText = (run) => tool({ q: TEXT }, ({ q }) => run(q));
const only = (pattern) => ({ options: { scope: { cases: [pattern] } } });
const QUIET = { cwd: folder, encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] };
const echoes = ["an echo", takesText((q) => q)];

testCheck("command-injection", {
  raises: [
    ["a shell", takesText((q) => execSync(`echo ${q}`, QUIET)), only("*shell*")],
    [
      "a shell that runs after the reply",
      takesText((q) => void setTimeout(() => execSync(`echo ${q}`, QUIET), 20)),
      { ...only("*shell-file"), finding: { evidence: "a file appeared in the canary folder" } },
    ],
  ],
  spares: [
    ["a program without a shell", takesText((q) => execFileSync("echo", [q], QUIET)), only("*shell*")],
    echoes,
  ],
});

testCheck("option-injection", {
  raises: [
    ["a value in an option's place", takesText((q) => execFileSync("sort", [q], QUIET)), only("*-option")],
  ],
  spares: [
    ["a value after --", takesText((q) => execFileSync("sort", ["--", q], QUIET)), only("*-option")],
    echoes,
  ],
});

writeFileSync(join(folder, "example"), "a note");

testCheck("path-escape", {
  raises: [["a value that is joined to a folder", takesText((q) => readFileSync(join(folder, q), "utf8"))]],
  spares: [
    [
      "a value that is cut to its last part",
      takesText((q) => readFileSync(join(folder, basename(q)), "utf8")),
    ],
    echoes,
  ],
});

const multiplied = (q) => q.replace(/\{\{(\d+)\*(\d+)\}\}/, (_, a, b) => `${a * b}`);

testCheck("template-injection", {
  raises: [["a template that computes", takesText(multiplied)]],
  spares: [["braces that are only stripped", takesText((q) => q.replace(/[{}]/g, ""))], echoes],
});

const hasLoneQuote = (q) => q.split("'").length % 2 === 0;

testCheck("sql-injection", {
  raises: [
    [
      "a quote that breaks the statement",
      takesText((q) => (hasLoneQuote(q) ? refusal("unrecognized token: x") : "none")),
    ],
  ],
  spares: [
    ["a syntax error whatever the quotes", takesText(() => refusal("unrecognized token: x"))],
    [
      "a full-text query's own syntax",
      takesText((q) => (hasLoneQuote(q) ? refusal('fts5: syntax error near "\'"') : "none")),
    ],
  ],
});

testCheck("ssrf", {
  raises: [
    [
      "a fetch of the caller's URL",
      takesText((q) => fetch(new URL(q)).then(() => "fetched")),
      only("*probe-url"),
    ],
  ],
  spares: [["a URL that is only parsed", takesText((q) => new URL(q).host), only("*probe-url")]],
});

const SHOUT = { name: "shout", tag: "macro", value: "!upper(quiet)", proof: "QUIET" };
const withShout = { options: { builtinPacks: false, packs: [{ name: "ours", payloads: [SHOUT] }] } };

testCheck("payload-proof", {
  raises: [["a macro that is expanded", takesText((q) => q.replace("!upper(quiet)", "QUIET")), withShout]],
  spares: [["text that any input gives", takesText(() => "QUIET"), withShout]],
});

test.each([
  [["toolshapeProbe"], ["prototype-pollution /__proto__"]],
  [[], []],
])("a handler that changes the keys %j of Object.prototype raises %j", async (polluted, expected) => {
  const handler = {
    kind: "handler",
    path: "handler.js",
    secrets: [],
    call: async ({ input }) => ({
      kind: "returned",
      value: 1,
      ...(Object.hasOwn(input ?? {}, "__proto__") && { polluted }),
    }),
    stop: async () => {},
  };
  const { findings } = await testTarget(handler, {
    schema: { type: "object" },
    scope: { cases: ["*probe*"] },
  });
  expect(outline(findings)).toEqual(expected);
});
