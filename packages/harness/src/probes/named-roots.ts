import { statSync } from "node:fs";
import { homedir } from "node:os";
import { basename, delimiter, resolve } from "node:path";
import type { ServerTarget } from "@toolshape/core";
import {
  LAUNCHER,
  LAUNCHER_OPTION_WITH_VALUE,
  LAUNCHER_SUBCOMMAND,
  RUNTIME_VARIABLE,
} from "../wording/launchers.js";

export interface NamedRoot {
  folder: string;
  /** For a report, so it holds no value. */
  namedBy: string;
}

function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Of `uv --directory code run server.py notes`, only `notes`. */
export function serverArguments([command = "", ...words]: readonly string[]): string[] {
  if (!LAUNCHER.test(basename(command))) return words;
  const program = words.findIndex(
    (word, index) =>
      !word.startsWith("-") &&
      !LAUNCHER_SUBCOMMAND.test(word) &&
      !LAUNCHER_OPTION_WITH_VALUE.test(words[index - 1] ?? ""),
  );
  return program < 0 ? [] : words.slice(program + 1);
}

/** The folders that a server was given to work in. A file, such as its script or its database, is none. */
export function namedRoots(
  command: readonly string[],
  { launch, passedEnv = {} }: Pick<ServerTarget, "launch" | "passedEnv"> = {},
): NamedRoot[] {
  const rootsIn = (value: string, namedBy: string): NamedRoot[] =>
    [...new Set([value, ...value.split(new RegExp(`[,${delimiter}]`))])]
      // What is left of `https://host` or `file://` is no folder.
      .filter((path) => path.trim() !== "" && !path.startsWith("//"))
      .map((path) => resolve(launch?.cwd ?? ".", path.trim().replace(/^~(?=\/|$)/, homedir)))
      // A lone slash confines nothing, and is more often the path of a URL.
      .filter((folder) => basename(folder) !== "" && isFolder(folder))
      .map((folder) => ({ folder, namedBy }));
  return [
    ...serverArguments(command).flatMap((word) => rootsIn(word.replace(/^--?[\w-]+=/, ""), "its arguments")),
    ...Object.entries(passedEnv).flatMap(([name, value]) =>
      RUNTIME_VARIABLE.test(name) ? [] : rootsIn(value, `the variable ${name}`),
    ),
  ];
}
