import { FLAG_ROWS } from "../arguments/flags.js";
import { refuseFlags, refuseOperands } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { passedEnvironment } from "../arguments/passed-values.js";
import type { Settings } from "../arguments/settings.js";

export interface ModuleAddress {
  module: string;
  env: Record<string, string>;
}

/** The flags that say how to reach a server, which every command that connects has. */
const FOR_CONNECTING = FLAG_ROWS.flatMap(([name, { target, commands }]) =>
  target === "server" && commands.includes("generate") && commands.includes("lint") ? name : [],
);

const MODULE_NAME = /\.(?:[cm]?[jt]s|tsx)(?:#[^#/\\]+)?$/i;

/** Whether an operand names code, and not a file of data. */
export const isModuleName = (operand: string): boolean => MODULE_NAME.test(operand);

/** Takes a lone operand for a module of tools, unless it is a file of data. */
export function withModule(invocation: Invocation): Invocation {
  const [module = "", ...others] = invocation.operands;
  return others.length === 0 && isModuleName(module) ? { ...invocation, module } : invocation;
}

export function moduleAddress(module: string, invocation: Invocation, settings: Settings): ModuleAddress {
  if (invocation.serverWords) refuseOperands(invocation, "Both a module of tools and a server are given.");
  refuseFlags(invocation, FOR_CONNECTING, `a server, and ${module} is a module of tools`);
  refuseFlags(invocation, ["fresh"], "a handler; the tools of a module share their state");
  return { module, env: passedEnvironment(settings.env) };
}
