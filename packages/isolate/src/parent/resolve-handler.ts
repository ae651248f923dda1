import { realpathSync, statSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";
import { ToolshapeError } from "@toolshape/core";

const MORE_EXTENSIONS = [".mjs", ".cjs", ".ts", ".mts", ".cts"];
const REMEDY = "Give the path of the module that exports the handler.";

function kindOf(path: string): "file" | "folder" | undefined {
  try {
    return statSync(path).isDirectory() ? "folder" : "file";
  } catch {
    return undefined;
  }
}

function resolveAsRequire(path: string): string | undefined {
  try {
    return createRequire(import.meta.url).resolve(path);
  } catch {
    return undefined;
  }
}

/** The file that `path` names, with or without its extension, or as the entry of a folder. */
export function resolveHandler(path: string): string {
  if (typeof path !== "string" || path === "")
    throw new ToolshapeError("usage", "The handler's path must be a string that is not empty", REMEDY);
  const full = resolve(path);
  const file = [full, resolveAsRequire(full), ...MORE_EXTENSIONS.map((extension) => full + extension)].find(
    (candidate) => candidate !== undefined && kindOf(candidate) === "file",
  );
  if (file !== undefined) return realpathSync(file);
  const problem = kindOf(full) === "folder" ? "is a folder, not a module" : "does not exist";
  throw new ToolshapeError("bad-file", `The handler ${path} ${problem}`, REMEDY);
}
