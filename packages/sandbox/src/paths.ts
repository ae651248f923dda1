import { accessSync, constants, lstatSync, realpathSync, type Stats, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** What `read` gives, or nothing if the file is missing, out of reach or has an impossible name. */
export function orNothing<T>(read: () => T): T | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

export const entryAt = (path: string): Stats | undefined => orNothing(() => lstatSync(path));
export const isFolder = (path: string): boolean => orNothing(() => statSync(path).isDirectory()) ?? false;
export const isFile = (path: string): boolean => orNothing(() => statSync(path).isFile()) ?? false;

export function allows(path: string, access: number): boolean {
  return orNothing(() => accessSync(path, access) ?? true) ?? false;
}

/** Whether `path` is `folder` or lies under it. Both are absolute and normalised. */
export function isWithin(path: string, folder: string): boolean {
  return path === folder || path.startsWith(folder === "/" ? "/" : `${folder}/`);
}

/** An absolute path and the folders above it, nearest first. */
export function upwardsFrom(path: string): string[] {
  return path === "/" ? [path] : [path, ...upwardsFrom(dirname(path))];
}

/** The path with its links resolved, as far as it exists. */
export function realPath(path: string): string {
  return orNothing(() => realpathSync.native(path)) ?? join(realPath(dirname(path)), basename(path));
}

/** The file that a command names, as `execvp` would find it. */
export function findProgram(command: string, searchPath = "/usr/bin:/bin", cwd = "."): string | undefined {
  return (command.includes("/") ? [""] : searchPath.split(":"))
    .map((folder) => resolve(cwd, folder, command))
    .find((path) => isFile(path) && allows(path, constants.X_OK));
}
