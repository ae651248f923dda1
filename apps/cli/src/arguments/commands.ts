export type CommandName = "run" | "lint" | "test" | "generate" | "replay" | "merge";

interface Command {
  operands: string;
  summary: string;
  /** Printed under the summary in the command's own help. */
  note?: string;
  examples: readonly string[];
}

export const COMMANDS: Record<CommandName, Command> = {
  run: {
    operands: "[schema] [handler]",
    summary: "Test a server, a module of tools or a handler",
    examples: [
      "toolshape run -- node server.js",
      "toolshape run tools.ts",
      "toolshape run schema.json handler.js",
      "toolshape run --url http://127.0.0.1:3000/mcp",
      "toolshape run --baseline base.json --fail-on regression -- node server.js",
    ],
  },
  test: {
    operands: "<...suites>",
    summary: "Run suite files against a server",
    examples: [
      "toolshape test suite.json -- node server.js",
      "toolshape test a.json b.json -- node server.js",
      "toolshape test findings.json handler.js",
      "toolshape test suite.json --determinism -- node server.js",
    ],
  },
  lint: {
    operands: "[tools]",
    summary: "Check that clients will take the tools; call none",
    examples: [
      "toolshape lint -- node server.js",
      "toolshape lint tools.json",
      "toolshape lint tools.ts",
      "toolshape lint --client gemini --url http://127.0.0.1:3000/mcp",
    ],
  },
  generate: {
    operands: "[schema]",
    summary: "Print the cases, or a suite",
    note: "`run` sends more cases than these: it adds probes, their variants, and a call\nwith no arguments. `toolshape run --dry-run` counts them all.",
    examples: [
      "toolshape generate schema.json",
      "toolshape generate --suite -- node server.js > suite.json",
      "toolshape generate --suite --from report.json > findings.json",
    ],
  },
  replay: {
    operands: "<report> [handler]",
    summary: "Send the inputs of a report's findings again",
    examples: [
      "toolshape replay report.json -- node server.js",
      "toolshape replay report.json tools.ts",
      "toolshape replay report.json handler.js",
    ],
  },
  merge: {
    operands: "<...reports>",
    summary: "Join the reports of shards into one",
    examples: ["toolshape merge shard-1.json shard-2.json --report whole.json"],
  },
};

export function isCommandName(word: string | undefined): word is CommandName {
  return word !== undefined && Object.hasOwn(COMMANDS, word);
}
