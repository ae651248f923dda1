import { execFileSync, execSync } from "node:child_process";
import { runInNewContext } from "node:vm";
import { expect, test } from "vitest";
import { temporaryFolder } from "../../../../test/temporary-folder.js";
import { testTarget } from "../../src/index.js";
import { outline, refusal, TEXT, testCheck, tool } from "../scripted.js";

const folder = temporaryFolder();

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

const VERSION = only("*version-option");
let calls = 0;

function hidingErrors(run) {
  try {
    return run();
  } catch {
    return refusal("The command failed");
  }
}

testCheck("option-injection", {
  raises: [
    ["a value in an option's place", takesText((q) => execFileSync("sort", [q], QUIET)), only("*-option")],
    [
      "--version, though the other argument is refused",
      takesText((q) => hidingErrors(() => execFileSync("grep", [q, "no-such-file"], QUIET))),
      { ...VERSION, finding: { path: "/q", evidence: expect.stringContaining("--version gives: grep") } },
    ],
  ],
  spares: [
    [
      "a refusal of hyphens",
      takesText((q) => (q.startsWith("-") ? refusal(`invalid option ${q}`) : "ok")),
      VERSION,
    ],
    ["a version in each reply", takesText((q) => `shop 1.2.0\n${q}`), VERSION],
    [
      "a version in each refusal of hyphens",
      takesText((q) => (q[0] === "-" ? refusal("shop 1.2.0") : "ok")),
      VERSION,
    ],
    [
      "a search that finds the option",
      takesText((q) => (q === "--version" ? "$ rg --version\nrg 14.1" : "")),
      VERSION,
    ],
    [
      "a lookup that drops hyphens",
      takesText((q) => (/^-*version$/.test(q) ? "shop 1.2.0" : "none")),
      VERSION,
    ],
    ["a time that varies", takesText(() => `took 0.${++calls}1`), VERSION],
    [
      "a property for options",
      tool({ flags: TEXT }, ({ flags }) => execFileSync("sort", [flags], QUIET)),
      VERSION,
    ],
    ["a value after --", takesText((q) => execFileSync("sort", ["--", q], QUIET)), only("*-option")],
    echoes,
  ],
});

const multiplied = (q) => q.replace(/\{\{(\d+)\*(\d+)\}\}/, (_, a, b) => `${a * b}`);

/** As a calculator does that walks Python's syntax tree, where % also formats a string. */
function calculated(q) {
  const [, a, b] = /^(?:"ts%dst"%\()?(\d+)\*(\d+)\)?$/.exec(q) ?? [];
  if (a === undefined) return /^\d+$/.test(q) ? q : refusal("Unsupported operation");
  return q.startsWith('"') ? `ts${a * b}st` : (a * b).toLocaleString("en");
}
const severity = (expected) => ({ finding: { severity: expected } });

testCheck("template-injection", {
  raises: [
    ["a template that computes", takesText(multiplied), severity("error")],
    [
      "a calculator made of eval",
      takesText((q) => `${runInNewContext(q)}`),
      { ...only("*eval*"), ...severity("error") },
    ],
    ["a calculator that only calculates, as a warning", takesText(calculated), severity("warning")],
  ],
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
