import { spawnSync } from "node:child_process";
import { folderOf } from "./folder.js";

/** Runs a program in a tool's folder, with no stdin and a deadline, and gives its stdout. Throws if it fails. */
export function runProgram(toolName: string, program: string, args: string[]): string {
  if (args.some((arg) => arg.includes("\0"))) throw new Error("A null byte cannot be passed to a program");
  const { status, stdout, stderr, error } = spawnSync(program, args, {
    cwd: folderOf(toolName),
    stdio: ["ignore", "pipe", "pipe"],
    encoding: "utf8",
    timeout: 10_000,
  });
  if (status !== 0) throw new Error(`Command failed: ${error?.message ?? stderr}`);
  return stdout;
}

/** Runs a shell script, in which `values` are `$1`, `$2` and so on. */
export function runShell(toolName: string, script: string, ...values: string[]): string {
  return runProgram(toolName, "sh", ["-c", script, "sh", ...values]);
}
