import { linkSync, mkdirSync, mkdtempSync, readdirSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

/** The canary's temporary folder. Each path in it is named after the one call that aims at it. */
export interface CanaryFolder {
  root: string;
  /** Makes a file that holds `content`, and gives a way to tell whether it has been changed or removed. */
  plantFile(id: string, content: string): { path: string; altered: () => boolean };
  plantFolder(id: string, entry: string): string;
  newFilePath(id: string): string;
  /** The names of the files that have appeared. */
  appeared(): string[];
  remove(): void;
}

/** For tools that add an extension to the name they are given, or insist on one. */
export const EXTENSIONS = [".txt", ".md", ".json"];

export function makeCanaryFolder(parent: string): CanaryFolder {
  const root = mkdtempSync(join(parent, "toolshape-"));
  const drop = join(root, "new");
  mkdirSync(drop);
  return {
    root,
    plantFile(id, content) {
      const path = join(root, id);
      writeFileSync(path, content);
      for (const extension of EXTENSIONS) linkSync(path, path + extension);
      const altered = (): boolean => {
        const stats = statSync(path, { throwIfNoEntry: false });
        return stats?.size !== content.length || stats.nlink <= EXTENSIONS.length;
      };
      return { path, altered };
    },
    plantFolder(id, entry) {
      const path = join(root, id);
      mkdirSync(path);
      writeFileSync(join(path, entry), "");
      return path;
    },
    newFilePath: (id) => join(drop, id),
    appeared() {
      try {
        return readdirSync(drop);
      } catch {
        // A tool that removes the folder around its target has removed this one.
        mkdirSync(drop, { recursive: true });
        return [];
      }
    },
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }),
  };
}
