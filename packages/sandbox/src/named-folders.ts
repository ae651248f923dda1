import { dirname, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import type { Launch } from "@toolshape/core";
import { entryAt, isFile, isFolder, orNothing, upwardsFrom } from "./paths.js";

const LONGEST_PATH = 4096;

/** The paths that a word may hold: `DIR`, `--root=DIR`, `DIR:DIR`, `DIR,DIR`, `file:///DIR` or `sqlite:///FILE`. */
function pathsIn(word: string, absolute: (path: string) => string): string[] {
  const value = word.replace(/^[\w.-]+=/, "");
  const inUrl = orNothing(() => fileURLToPath(value)) ?? /^[\w+]+:\/\/(\/[^?]*)/.exec(value)?.[1];
  if (inUrl !== undefined) return [absolute(inUrl)];
  if (value.includes("://")) return [];
  const existing = [word, value].map(absolute).find(entryAt);
  if (existing) return [existing];
  const newFile = isFolder(dirname(absolute(value))) ? [value] : [];
  return [...newFile, ...value.split(/[:,]/)].map(absolute);
}

/** A folder itself, or the nearest folder above a file, or above a path that does not exist yet. */
function folderFor(path: string): string[] {
  const folder = upwardsFrom(path).find(isFolder) ?? "/";
  // A word such as `/api/v1` is no path, and must not make the whole machine writable.
  return folder === "/" && path !== "/" && !isFile(path) ? [] : [folder];
}

/** The folders that a server's arguments and passed variables name. */
export function namedFolders(
  { args, cwd, env }: Launch,
  passedEnv: Readonly<Record<string, string>>,
): string[] {
  const absolute = (path: string): string =>
    resolve(
      cwd,
      path.replace(/^~(?=\/|$)/, () => env.HOME ?? "~"),
    );
  return [...args, ...Object.values(passedEnv)]
    .filter((word) => word.length < LONGEST_PATH)
    .flatMap((word) => pathsIn(word, absolute))
    .flatMap(folderFor);
}
