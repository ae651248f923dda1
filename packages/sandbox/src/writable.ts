import { constants } from "node:fs";
import { resolve } from "node:path";
import type { Launch } from "@toolshape/core";
import { namedFolders } from "./named-folders.js";
import { ownPackages } from "./own-package.js";
import { KERNEL_FOLDERS } from "./parts.js";
import { allows, isFolder, isWithin, realPath } from "./paths.js";

const isKernels = (folder: string): boolean =>
  KERNEL_FOLDERS.some((kernel) => isWithin(folder, kernel)) && !folder.startsWith("/dev/shm/");

/** The folders in which a server's writes succeed, with links resolved, each before those inside it. */
export function writableFolders(launch: Launch, passedEnv: Readonly<Record<string, string>>): string[] {
  const { cwd, env } = launch;
  const folders = [
    cwd,
    ...[env.HOME, env.TMPDIR, env.TMP, env.TEMP].flatMap((folder) => (folder ? resolve(cwd, folder) : [])),
    // Many programs use these whatever TMPDIR says.
    ...["/tmp", "/var/tmp"].filter((folder) => allows(folder, constants.W_OK)),
    ...ownPackages(launch),
    ...namedFolders(launch, passedEnv),
  ];
  return [...new Set(folders.filter(isFolder).map(realPath))].filter((folder) => !isKernels(folder)).sort();
}
