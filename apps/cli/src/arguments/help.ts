import { cac } from "cac";
import { COMMANDS, type CommandName } from "./commands.js";
import { FLAG_ROWS } from "./flags.js";

const EXIT_CODES = {
  title: "Exit codes",
  body: "  0 passed   1 failed   2 could not test    130 interrupted",
};

/** Prints the help of one command, or the overview. */
export function printHelp(commandName: CommandName | undefined): void {
  const cli = cac("toolshape").usage("<command> [options] [-- <server command>]");
  cli.option("-v, --version", "Print the version");
  for (const [name, { operands, summary, examples }] of Object.entries(COMMANDS)) {
    const command = cli.command(`${name} ${operands}`, summary);
    for (const [flagName, { takes, help, commands }] of FLAG_ROWS) {
      if (commands.some((each) => each === name))
        command.option(`--${flagName}${takes.label ? ` <${takes.label}>` : ""}`, help);
    }
    for (const example of examples) command.example(`  ${example}`);
    for (const example of examples.slice(0, name === "run" ? 2 : 1)) cli.example(`  ${example}`);
  }
  const note = commandName && COMMANDS[commandName].note;
  cli.help((sections) => [
    {
      body: `toolshape: ${commandName ? COMMANDS[commandName].summary : "contract tests for MCP and agent tools"}`,
    },
    ...(note ? [{ body: note }] : []),
    // cac takes a `--no-` flag for an option that defaults to true, and says so.
    ...sections
      .slice(1)
      .map((section) => ({ ...section, body: section.body.replace(/(?: \(default: true\))? *$/gm, "") })),
    EXIT_CODES,
  ]);
  cli.parse(["node", "toolshape", ...(commandName ? [commandName] : []), "--help"], { run: false });
}
