import { parseArgs } from "node:util";
import { FLAG_ROWS } from "./flags.js";

export interface GivenFlag {
  name: string;
  rawName: string;
  value?: string;
  inlineValue?: boolean;
}

/** cac would turn `007` into 7 and let a switch swallow the next word, so it only prints the help. */
export function splitCommandLine(args: string[]): {
  words: string[];
  given: GivenFlag[];
  serverWords?: string[];
} {
  const options = Object.fromEntries(
    FLAG_ROWS.map(([name, { takes }]) => [name, { type: takes.label ? "string" : "boolean" } as const]),
  );
  const { tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const end = tokens.find(({ kind }) => kind === "option-terminator")?.index;
  const own = tokens.filter(({ index }) => end === undefined || index < end);
  return {
    words: own.flatMap((token) => (token.kind === "positional" ? token.value : [])),
    given: own.filter((token) => token.kind === "option"),
    serverWords: end === undefined ? undefined : args.slice(end + 1),
  };
}
