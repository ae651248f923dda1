import { childEnvironment } from "@toolshape/core";
import type { FlagName } from "./flags.js";
import type { Invocation } from "./parse.js";
import { passedEnvironment } from "./passed-values.js";

// The flags that decide what a case does, rather than which cases run or what is written.
const KEPT: readonly FlagName[] = [
  "config",
  "pack",
  "no-builtin-packs",
  "policy",
  "timeout",
  "workers",
  "fresh",
  "session",
  "env",
  "header",
  "allow-remote",
  "url",
  "mcp-config",
  "server",
  "command",
  "arg",
];

/** A secret variable is named without its value, which the shell then supplies. */
function withoutSecret(entry: string): string {
  const [, ...passedSecrets] = childEnvironment({}, passedEnvironment([entry])).secrets;
  return passedSecrets.length > 0 ? entry.replace(/=.*/s, "") : entry;
}

/** The words that a finding's `reproduce` command needs from this command line. */
export function rerunArguments({ flags, operands, serverWords }: Invocation): string[] {
  // For a handler, `--tool` picks the schema.
  const kept: readonly FlagName[] = operands.length > 0 ? ["tool", ...KEPT] : KEPT;
  const flagWords = kept.flatMap((name) => {
    const values = flags.get(name)?.map((value) => (name === "env" ? withoutSecret(value) : value));
    if (values?.length === 0) return `--${name}`;
    return (values ?? []).flatMap((value) =>
      value.startsWith("-") ? `--${name}=${value}` : [`--${name}`, value],
    );
  });
  return [...flagWords, ...operands, ...(serverWords ? ["--", ...serverWords] : [])];
}
