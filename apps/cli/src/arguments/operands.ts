import { existsSync } from "node:fs";
import type { Target } from "@toolshape/core";
import { COMMANDS } from "./commands.js";
import { FLAG_ROWS, type FlagName } from "./flags.js";
import type { Invocation } from "./parse.js";
import { refuseUsage } from "./usage-error.js";

/** Refuses a command line, with the command's examples as the remedy. */
export function refuseOperands({ command }: Invocation, message: string): never {
  return refuseUsage(
    message,
    `For example:\n${COMMANDS[command].examples
      .slice(0, 3)
      .map((example) => `  ${example}`)
      .join("\n")}`,
  );
}

export function limitOperands(invocation: Invocation, most: number): void {
  const extra = invocation.operands[most];
  if (extra !== undefined)
    refuseOperands(invocation, `Unexpected argument "${extra}". A server's command goes after --.`);
}

/** Refuses `toolshape run node server.js`, which would else be taken for a schema and a handler. */
export function refuseProgramAsSchema(invocation: Invocation, schemaPath: string): void {
  if (/^[\w-]+$/.test(schemaPath) && !existsSync(schemaPath))
    refuseOperands(invocation, `There is no schema file "${schemaPath}". A server's command goes after --.`);
}

/** Refuses flags that would have no effect here. */
export function refuseFlags({ flags }: Invocation, names: readonly FlagName[], onlyFor: string): void {
  const given = names.find((name) => flags.has(name));
  if (given) refuseUsage(`--${given} is only for ${onlyFor}.`, "Leave it out.");
}

/** Refuses the flags that are for the other kind of target. */
export function limitFlagsTo(invocation: Invocation, kind: Target["kind"]): void {
  for (const [name, { target = kind }] of FLAG_ROWS)
    if (target !== kind) refuseFlags(invocation, [name], `a ${target}, and this run is of a ${kind}`);
}
