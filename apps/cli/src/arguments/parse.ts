import { parseArgs } from "node:util";
import { closestName } from "@toolshape/core";
import { COMMANDS, isCommandName } from "./commands.js";
import { type CommandName, FLAGS, type Flag, type FlagName } from "./flags.js";
import { refuseUsage } from "./usage-error.js";

export interface Invocation {
  command: CommandName;
  operands: string[];
  /** The words after `--`. */
  serverWords?: string[];
  /** Each given flag's values, as they were typed. A switch has none. */
  flags: ReadonlyMap<FlagName, readonly string[]>;
}

export type Request =
  { kind: "help"; command?: CommandName } | { kind: "version" } | { kind: "command"; invocation: Invocation };

interface GivenFlag {
  name: string;
  rawName: string;
  value?: string;
  inlineValue?: boolean;
}

const isFlagName = (name: string): name is FlagName => Object.hasOwn(FLAGS, name);

function readFlag(
  { name, rawName, value, inlineValue }: GivenFlag,
  command: CommandName,
): [FlagName, string[]] {
  const seeHelp = `\`toolshape ${command} --help\` lists the flags`;
  if (!isFlagName(name)) {
    const meant = closestName(name, Object.keys(FLAGS));
    refuseUsage(
      `Unknown flag ${rawName}.`,
      meant ? `Did you mean --${meant}?` : `${seeHelp}; a server's own go after --.`,
    );
  }
  const flag: Flag = FLAGS[name];
  if (!flag.commands.includes(command))
    refuseUsage(`${rawName} is a flag of ${flag.commands.join(" and ")}, not of ${command}.`, `${seeHelp}.`);
  if (flag.value === undefined) {
    if (value !== undefined)
      refuseUsage(`${rawName} takes no value.`, `Write just ${rawName}, or leave it out.`);
    return [name, []];
  }
  const isNextFlag = !inlineValue && value?.startsWith("--");
  if (value === undefined || (name !== "arg" && (value === "" || isNextFlag))) {
    refuseUsage(`${rawName} needs a value.`, `Write ${rawName} <${flag.value}>.`);
  }
  return [name, [value]];
}

/** Reads the command line. cac would turn `007` into 7 and let a switch swallow the next word, so it only prints the help. */
export function parseCommandLine(args: string[]): Request {
  const options = Object.fromEntries(
    Object.entries<Flag>(FLAGS).map(([name, { value }]) => [
      name,
      { type: value ? "string" : "boolean" } as const,
    ]),
  );
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const end = tokens.find(({ kind }) => kind === "option-terminator")?.index;
  const own = tokens.filter(({ index }) => end === undefined || index < end);
  const words = own.flatMap((token) => (token.kind === "positional" ? token.value : []));
  const given = own.filter((token) => token.kind === "option");
  const has = (...names: string[]): boolean => given.some(({ rawName }) => names.includes(rawName));

  const [command, ...operands] = words;
  if (has("--help", "-h") || command === "help") return { kind: "help", command: words.find(isCommandName) };
  if (has("--version", "-v")) return { kind: "version" };
  if (!isCommandName(command)) {
    const names = Object.keys(COMMANDS);
    const meant = closestName(command ?? "", names);
    const hint = meant
      ? `Did you mean ${meant}?`
      : `The commands are ${names.join(", ")}. \`toolshape --help\` has examples.`;
    refuseUsage(command === undefined ? "No command was given." : `Unknown command "${command}".`, hint);
  }
  const flags = new Map<FlagName, string[]>();
  for (const [name, values] of given.map((flag) => readFlag(flag, command))) {
    flags.set(name, "repeats" in FLAGS[name] ? [...(flags.get(name) ?? []), ...values] : values);
  }
  return {
    kind: "command",
    invocation: {
      command,
      operands,
      flags,
      serverWords: end === undefined ? undefined : args.slice(end + 1),
    },
  };
}
