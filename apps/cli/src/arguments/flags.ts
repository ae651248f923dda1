export type CommandName = "run" | "test" | "generate" | "replay" | "merge";

export interface Flag {
  /** What the flag's value is called in the help. A flag without one is a switch. */
  value?: string;
  repeats?: true;
  help: string;
  commands: readonly CommandName[];
}

const CONNECTING: readonly CommandName[] = ["run", "test", "generate", "replay"];
const CHOOSING: readonly CommandName[] = ["run", "generate", "replay"];
const CALLING: readonly CommandName[] = ["run", "test", "replay"];
const REPEATING: readonly CommandName[] = ["run", "test"];
const REPORTING: readonly CommandName[] = ["run", "test", "merge"];
const ALL: readonly CommandName[] = [...CONNECTING, "merge"];

// biome-ignore format: a table reads best one row to a line
export const FLAGS = {
  tool: { value: "name", repeats: true, commands: CHOOSING, help: "Only this tool, even if it changes data" },
  "skip-tool": { value: "name", repeats: true, commands: CHOOSING, help: "Never call this tool" },
  "all-tools": { commands: CHOOSING, help: "Also call tools that change data" },
  case: { value: "name", repeats: true, commands: REPEATING, help: "Only this case; * is a wildcard" },
  "dry-run": { commands: ["run"], help: "Show what would be sent; call nothing" },
  shard: { value: "i/n", commands: ["run"], help: "Run the ith of n parts" },
  suite: { commands: ["generate"], help: "Write a starter suite instead" },

  pack: { value: "file", repeats: true, commands: CHOOSING, help: "Add a payload pack: a file or an npm package" },
  "no-builtin-packs": { commands: CHOOSING, help: "Leave out the built-in payloads and probes" },
  fuzz: { value: "n", commands: ["run", "generate"], help: "Add n random cases for each tool" },
  seed: { value: "n", commands: ["run", "generate"], help: "Repeat the random cases of an earlier run" },
  config: { value: "file", commands: ALL, help: "Use this config file" },

  url: { value: "url", commands: CONNECTING, help: "A server on Streamable HTTP or SSE" },
  header: { value: "header", repeats: true, commands: CONNECTING, help: 'Send "Name: value" with each request' },
  "allow-remote": { commands: CONNECTING, help: "Allow a URL that is not loopback" },
  command: { value: "program", commands: CONNECTING, help: "The server's program, instead of --" },
  arg: { value: "word", repeats: true, commands: CONNECTING, help: "An argument for --command" },
  "mcp-config": { value: "file", commands: CONNECTING, help: "Take the server from an mcpServers file" },
  server: { value: "name", commands: CONNECTING, help: "Which server of --mcp-config" },
  env: { value: "NAME[=VALUE]", repeats: true, commands: CONNECTING, help: "Pass a variable, such as a withheld secret" },
  timeout: { value: "ms", commands: CALLING, help: "The deadline for each call" },
  workers: { value: "n", commands: ["run", "replay"], help: "How many of a handler's cases run at once" },
  fresh: { commands: ["run", "replay"], help: "Give each of a handler's cases a new worker" },
  "stderr-lines": { value: "n", commands: CALLING, help: "Lines of stderr to show with a failure (20)" },

  policy: { value: "name", commands: ["run", "replay"], help: "strict or lenient" },
  "fail-on": { value: "list", repeats: true, commands: REPORTING, help: "warning, regression, nondeterminism or never" },
  baseline: { value: "file", commands: ["run", "merge"], help: "Compare with this baseline, or create it" },
  "update-baseline": { commands: ["run", "merge"], help: "Accept this run as the new baseline" },

  determinism: { commands: REPEATING, help: "Run twice and compare" },
  "reset-cmd": { value: "command", commands: REPEATING, help: "Run this before each run, with no shell" },
  "ignore-path": { value: "path", repeats: true, commands: REPEATING, help: "A place in replies that is meant to vary" },
  "record-session": { value: "file", commands: REPEATING, help: "Save the server's outbound HTTP" },
  session: { value: "file", commands: CALLING, help: "Answer the server's outbound HTTP from a file" },

  json: { commands: ALL, help: "Print JSON and nothing else" },
  report: { value: "file", commands: [...REPORTING, "replay"], help: "Write the JSON report" },
  junit: { value: "file", commands: REPORTING, help: "Write JUnit XML" },
  sarif: { value: "file", commands: REPORTING, help: "Write SARIF" },
  html: { value: "file", commands: REPORTING, help: "Write an HTML page" },
  markdown: { value: "file", commands: REPORTING, help: "Write Markdown, as for a job summary" },
} as const satisfies Record<string, Flag>;

export type FlagName = keyof typeof FLAGS;
