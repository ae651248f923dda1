import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createHandlerTarget, type HandlerOptions } from "@toolshape/isolate";
import { onTestFinished } from "vitest";

/** Long enough that no machine reaches it by being slow. */
export const AMPLE_MS = 60_000;

/** Writes files into a temporary folder, and returns the path of the first. */
export function writeFiles(files: Record<string, string>) {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "toolshape-isolate-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
  return join(folder, Object.keys(files)[0]);
}

/** A target for a CommonJS source, or for the first of several files. */
export function targetOf(source: string | Record<string, string>, options?: HandlerOptions) {
  const file = writeFiles(typeof source === "string" ? { "handler.cjs": source } : source);
  const target = createHandlerTarget(file, options);
  onTestFinished(() => target.stop());
  const call = (input?, timeoutMs = AMPLE_MS) => target.call({ kind: "tool", input, timeoutMs });
  return { file, folder: dirname(file), target, call };
}

/** A handler that runs `body`, on line 3, for the input "act", and echoes any other. */
export const actingOn = (body: string) => `module.exports = (input) => {
  if (input !== "act") return input;
  ${body}
};`;

export const returned = (value) => ({ kind: "returned", value });
