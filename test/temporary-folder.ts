import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll } from "vitest";

/**
 * The path of a folder that exists while a file's tests run.
 * It is not made as the file loads, since a file with no test in this tier loads and never cleans up.
 */
export function temporaryFolder(): string {
  const folder = join(tmpdir(), `toolshape-test-${randomUUID().slice(0, 8)}`);
  beforeAll(() => mkdirSync(folder, { mode: 0o700 }));
  afterAll(() => rmSync(folder, { recursive: true }));
  return folder;
}
