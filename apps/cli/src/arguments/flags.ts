import type { Target } from "@toolshape/core";
import type { TestOptions } from "@toolshape/harness";
import { CLIENTS } from "@toolshape/lint";
import { REPORTERS, type ReporterName, type ReporterRow } from "../output/reporters.js";
import type { CommandName } from "./commands.js";
import {
  choice,
  commaList,
  FILE,
  growingList,
  integer,
  list,
  MILLISECONDS,
  MODULE,
  pairs,
  SECONDS,
  SHARD,
  SWITCH,
  text,
  type ValueType,
} from "./value-types.js";

export interface Flag {
  takes: ValueType<unknown>;
  commands: readonly CommandName[];
  help: string;
  /** The option of `testTarget` that the value becomes, as it is. */
  option?: keyof TestOptions;
  /** The only kind of target that it may be given for. */
  target?: Target["kind"];
  /**
   * Keeps it in a finding's rerun command: always, only for a handler, or without a secret variable's value.
   * For the flags that decide what a case does, not which cases run or what is written.
   */
  rerun?: "always" | "for-handler" | "without-secret";
  /** False where it has no config key. */
  config?: false;
}

const CONNECTING: readonly CommandName[] = ["run", "lint", "test", "generate", "replay"];
const CHOOSING: readonly CommandName[] = ["run", "generate", "replay"];
const CALLING: readonly CommandName[] = ["run", "test", "replay"];
const CHECKING: readonly CommandName[] = ["run", "replay"];
const REPEATING: readonly CommandName[] = ["run", "test"];
const REPORTING: readonly CommandName[] = ["run", "lint", "test", "merge"];
const ALL: readonly CommandName[] = [...CONNECTING, "merge"];

const VARIABLES = pairs("NAME[=VALUE]", "=", { title: "NAME or NAME=VALUE", pattern: "^[^=\\s]+(=|$)" });
const HEADERS = pairs("header", ": ", { title: '"Name: value"', pattern: "^[^:\\s]+\\s*:" });
const REVISION = {
  ...choice(["2024-11-05", "2025-03-26", "2025-06-18", "2025-11-25", "2026-07-28"]),
  label: "revision",
};
const FAIL_ON = commaList(["error", "warning", "regression", "nondeterminism", "never"]);

const REPORTER_FLAGS = Object.fromEntries(
  Object.entries<ReporterRow>(REPORTERS).map(([name, { help, alsoFor = [] }]) => [
    name,
    { takes: FILE, commands: [...REPORTING, ...alsoFor], help },
  ]),
) as Record<ReporterName, { takes: typeof FILE; commands: CommandName[]; help: string }>;

// biome-ignore format: a table reads best one row to a line
export const FLAGS = {
  tool: { takes: list(text("name")), commands: CHOOSING, rerun: "for-handler", help: "Only this tool, even if it changes data" },
  "skip-tool": { takes: growingList(text("name")), commands: CHOOSING, target: "server", help: "Never call this tool" },
  "all-tools": { takes: SWITCH, commands: CHOOSING, option: "allTools", help: "Also call tools that change data" },
    sandbox: { takes: SWITCH, commands: [...CALLING, "lint"], option: "sandbox", target: "server", rerun: "always", help: "Throw-away state, no network; run calls every tool" },
  case: { takes: list(text("name")), commands: REPEATING, help: "Only this case; * is a wildcard" },
  phases: { takes: commaList(), commands: ["run"], option: "phases", help: "Run only these phases" },
  "max-time": { takes: SECONDS, commands: ["run"], option: "maxTime", help: "End in about this time, with a verdict" },
  "dry-run": { takes: SWITCH, commands: ["run"], help: "Show what would be sent; call nothing" },
  shard: { takes: SHARD, commands: ["run"], help: "Run the ith of n parts" },
  suite: { takes: SWITCH, commands: ["generate"], config: false, help: "Write a starter suite instead" },
  from: { takes: FILE, commands: ["generate"], config: false, help: "With --suite: make it of this report's findings" },

  pack: { takes: growingList(MODULE), commands: [...CHOOSING, "test"], rerun: "always", help: "Add a payload pack: a file or an npm package" },
  "no-builtin-packs": { takes: SWITCH, commands: CHOOSING, option: "builtinPacks", rerun: "always", help: "Leave out the built-in payloads and probes" },
  fuzz: { takes: integer(0, 1_000_000), commands: ["run", "generate"], help: "Add n random cases for each tool" },
  seed: { takes: integer(Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER), commands: ["run", "generate"], help: "Repeat the random cases of an earlier run" },
  config: { takes: FILE, commands: ALL, config: false, rerun: "always", help: "Use this config file" },

  url: { takes: text("url"), commands: CONNECTING, target: "server", rerun: "always", help: "A server on Streamable HTTP or SSE" },
  header: { takes: HEADERS, commands: CONNECTING, target: "server", rerun: "always", help: 'Send "Name: value" with each request' },
  oauth: { takes: SWITCH, commands: CONNECTING, target: "server", rerun: "always", help: "Sign in to the server at the URL" },
  "allow-remote": { takes: SWITCH, commands: CONNECTING, target: "server", rerun: "always", help: "Allow a URL that is not loopback" },
  command: { takes: text("program"), commands: CONNECTING, target: "server", config: false, rerun: "always", help: "The server's program, instead of --" },
  arg: { takes: list({ ...text("word"), verbatim: true }), commands: CONNECTING, target: "server", config: false, rerun: "always", help: "An argument for --command" },
  "mcp-config": { takes: FILE, commands: CONNECTING, target: "server", rerun: "always", help: "Take the server from a client's config file" },
  server: { takes: text("name"), commands: CONNECTING, target: "server", rerun: "always", help: "Which server of --mcp-config" },
  protocol: { takes: REVISION, commands: CONNECTING, target: "server", rerun: "always", help: "Speak this revision, such as 2025-06-18" },
  env: { takes: VARIABLES, commands: CONNECTING, rerun: "without-secret", help: "Pass a variable, such as a withheld secret" },
  timeout: { takes: MILLISECONDS, commands: CALLING, option: "timeoutMs", rerun: "always", help: "The deadline for each call" },
  workers: { takes: integer(1, 256), commands: CHECKING, option: "workers", rerun: "always", help: "The most calls in flight at once" },
  fresh: { takes: SWITCH, commands: CHECKING, target: "handler", rerun: "always", help: "Give each of a handler's cases a new worker" },
  "no-instrument": { takes: SWITCH, commands: CHECKING, option: "instrument", rerun: "always", help: "Load nothing into the server" },
  "stderr-lines": { takes: integer(0, 100_000), commands: CALLING, help: "Lines of stderr to show with a failure (20)" },

  check: { takes: growingList(MODULE), commands: [...CALLING, "lint"], rerun: "always", help: "Add your own checks: a module or an npm package" },
  client: { takes: { ...commaList(CLIENTS), label: "name" }, commands: [...CHECKING, "lint"], option: "clients", target: "server", rerun: "always", help: "Fail on what this client refuses, such as openai" },
  policy: { takes: choice(["strict", "lenient"]), commands: CHECKING, option: "policy", rerun: "always", help: "Whether invalid input may pass: strict or lenient" },
  "fail-on": { takes: FAIL_ON, commands: [...REPORTING, "generate"], option: "failOn", help: "warning, regression, nondeterminism or never" },
  baseline: { takes: FILE, commands: ["run", "lint", "merge"], option: "baseline", help: "Compare with this baseline, or create it" },
  "update-baseline": { takes: SWITCH, commands: ["run", "lint", "merge"], option: "updateBaseline", help: "Accept this run as the new baseline" },
  "frozen-baseline": { takes: SWITCH, commands: ["run", "lint", "merge"], option: "frozenBaseline", help: "A missing baseline is exit 2, and none is written" },

  determinism: { takes: SWITCH, commands: REPEATING, option: "determinism", help: "Run twice and compare" },
  "reset-cmd": { takes: text("command"), commands: CALLING, option: "resetCmd", rerun: "always", help: "Run this for fresh state, with no shell" },
  "ignore-path": { takes: growingList(text("path")), commands: REPEATING, option: "ignorePaths", help: "A place in replies that is meant to vary" },
  "record-session": { takes: FILE, commands: REPEATING, target: "server", help: "Save the server's outbound HTTP" },
  session: { takes: FILE, commands: CALLING, target: "server", rerun: "always", help: "Answer the server's outbound HTTP from a file" },

  json: { takes: SWITCH, commands: ALL, help: "Print JSON and nothing else" },
  coverage: { takes: FILE, commands: ["run", "merge"], option: "coverage", help: "Write the lines that the calls reached, as LCOV" },
  ...REPORTER_FLAGS,
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;

export const FLAG_ROWS = Object.entries<Flag>(FLAGS) as [FlagName, Flag][];
