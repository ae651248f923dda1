import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterEach, beforeEach, expect } from "vitest";

/** Runs each test of the file in an empty temporary folder. */
export function inScratchFolder() {
  const home = process.cwd();
  let folder = "";
  beforeEach(() => {
    folder = realpathSync(mkdtempSync(join(tmpdir(), "toolshape files ")));
    process.chdir(folder);
  });
  afterEach(() => {
    process.chdir(home);
    rmSync(folder, { recursive: true, force: true });
  });
}

/** Saves text, bytes, or anything else as JSON, and returns the path. */
export function save(path, content) {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(
    path,
    typeof content === "string" || Buffer.isBuffer(content) ? content : JSON.stringify(content),
  );
  return path;
}

/** The ToolshapeError that a promise rejects with. */
export async function refusal(promise) {
  const error = await promise.catch((failure) => failure);
  expect(error).toMatchObject({ name: "ToolshapeError", hint: expect.stringMatching(/\w/) });
  return error;
}
