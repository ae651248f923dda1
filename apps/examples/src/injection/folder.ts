import { mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { isAbsolute, join, relative, sep } from "node:path";

/** The one file that a new folder holds. */
export const SAMPLE_FILE = "fruit.txt";

const folders = new Map<string, string>();

function parentFolder(): string {
  return process.env.EXAMPLE_ROOT || tmpdir();
}

function removeFolders(): void {
  for (const folder of folders.values()) rmSync(folder, { recursive: true, force: true });
}

/** A tool's own temporary folder: made on first use, and removed when the process exits. */
export function folderOf(toolName: string): string {
  const known = folders.get(toolName);
  if (known) return known;
  if (folders.size === 0) process.once("exit", removeFolders);
  const folder = mkdtempSync(join(parentFolder(), `toolshape-example-${toolName}-`));
  writeFileSync(join(folder, SAMPLE_FILE), "pear\napple\n");
  folders.set(toolName, folder);
  return folder;
}

function contains(folder: string, path: string): boolean {
  const route = relative(folder, path);
  return route.split(sep)[0] !== ".." && !isAbsolute(route);
}

/** Gives `path` back if it lies in `folder`, and throws otherwise. */
export function confine(folder: string, path: string): string {
  if (!contains(folder, path)) throw new Error("Access denied: the path leaves the tool's folder");
  return path;
}

/** A safety net for the vulnerable file tools: they escape their folder, but not the temporary area. */
export function confineToTemporaryArea(path: string): string {
  const areas = [tmpdir(), parentFolder()].flatMap((area) => [area, realpathSync(area)]);
  if (!areas.some((area) => contains(area, path))) throw new Error("Permission denied");
  return path;
}
