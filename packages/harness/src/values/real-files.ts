import { type Dirent, existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { GENERATED_FOLDER, SECRET_FILE } from "../wording/references.js";
import type { PathKind } from "./slots.js";

export interface DiskEntry {
  kind: PathKind;
  /** Absolute. */
  path: string;
}

const MOST_FOLDERS_READ = 60;
const MOST_PER_FOLDER = 100;

function entriesOf(folder: string): Dirent[] {
  try {
    return readdirSync(folder, { withFileTypes: true })
      .filter(({ name }) => !SECRET_FILE.test(name) && !GENERATED_FOLDER.test(name))
      .sort((a, b) => (a.name < b.name ? -1 : 1))
      .slice(0, MOST_PER_FOLDER);
  } catch {
    return [];
  }
}

/** `top` and some of what it holds, the shallowest first. Links are not followed, since they may lead out. */
export function realEntriesUnder(top: string): DiskEntry[] {
  const found: DiskEntry[] = [];
  const folders = [top];
  for (const folder of folders) {
    found.push({ kind: "folder", path: folder });
    if (existsSync(join(folder, ".git"))) found.push({ kind: "repository", path: folder });
    for (const entry of entriesOf(folder)) {
      const path = join(folder, entry.name);
      if (entry.isFile()) found.push({ kind: "file", path });
      else if (entry.isDirectory() && folders.length < MOST_FOLDERS_READ) folders.push(path);
    }
  }
  return found;
}
