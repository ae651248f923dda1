import { caseKey } from "@toolshape/core";
import type { TestOptions } from "../options.js";
import { type CommandLine, flag } from "./command-line.js";
import { shellCommand } from "./shell-command.js";

export interface Rerun {
  toolName?: string;
  caseName?: string;
  /** Tools whose replies give values that the case needs. */
  providers?: readonly string[];
  /** The one phase that shows the fault. */
  phase?: string;
  random?: boolean;
  /** The fault needs calls to other tools too. */
  wholeRun?: boolean;
  /** It may call any tool that this run may, and no other. */
  withSameTools?: boolean;
}

export function reproducer(
  { fuzz, scope, allTools }: TestOptions,
  { words, folder }: CommandLine,
  command = "run",
): (rerun: Rerun) => string {
  const sameTools = [
    ...(allTools ? ["--all-tools"] : []),
    ...(scope?.tools ?? []).flatMap((pattern) => flag("--tool", pattern)),
    ...(scope?.skipTools ?? []).flatMap((pattern) => flag("--skip-tool", pattern)),
  ];
  return ({ toolName, caseName, providers = [], random, wholeRun, withSameTools, phase }) => {
    const name =
      caseName !== undefined && providers.length > 0 ? caseKey({ toolName, name: caseName }) : caseName;
    const choice = wholeRun
      ? sameTools
      : [
          ...(withSameTools ? sameTools : []),
          ...[...providers, toolName].flatMap((tool) => flag("--tool", tool)),
          ...flag("--case", name),
        ];
    const seeding = fuzz && (random || wholeRun) ? ["--fuzz", `${fuzz.count}`, `--seed=${fuzz.seed}`] : [];
    const phases = command === "run" ? flag("--phases", phase) : [];
    return shellCommand(["toolshape", command, ...phases, ...choice, ...seeding, ...words], folder);
  };
}
