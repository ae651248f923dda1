import { homedir } from "node:os";
import { basename, dirname, resolve, sep } from "node:path";
import { ToolshapeError } from "@toolshape/core";

const EDITOR_FOLDERS = new Set([".cursor", ".vscode", ".claude"]);

/** The project that a configuration file belongs to. */
export function workspaceOf(source: string): string {
  const folder = dirname(resolve(source));
  return EDITOR_FOLDERS.has(basename(folder)) ? dirname(folder) : folder;
}

/** Fills in variables as Claude Code, Cursor and VS Code write them. `where` begins an error's message. */
export function expandVariables(text: string, workspace: string, where: string): string {
  const builtIn = new Map([
    ["workspaceFolder", workspace],
    ["workspaceFolderBasename", basename(workspace)],
    ["userHome", homedir()],
    ["pathSeparator", sep],
    ["/", sep],
  ]);
  return text.replace(
    /\$\{(env:|input:|)([\w./-]+)(?::-([^}]*))?\}/g,
    (written, scope: string, name: string, fallback?: string) => {
      if (scope === "input:") {
        const message = `${where} uses ${written}, which only an editor can ask for.`;
        throw new ToolshapeError("bad-config", message, `Use \${env:NAME} there, and set that variable.`);
      }
      const inherited = Object.hasOwn(process.env, name) ? process.env[name] : undefined;
      const value = (scope === "" ? builtIn.get(name) : undefined) ?? inherited;
      const expanded = value || (fallback ?? value);
      if (expanded !== undefined) return expanded;
      const hint = `Set ${name}, or give a default with \${${name}:-default}.`;
      throw new ToolshapeError("bad-config", `${where} uses the variable ${name}, which is not set.`, hint);
    },
  );
}
