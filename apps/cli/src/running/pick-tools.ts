import { basename, extname } from "node:path";
import { closestName, isJsonObject, matchesWildcard } from "@toolshape/core";
import type { Settings } from "../arguments/settings.js";
import { refuseUsage } from "../arguments/usage-error.js";
import type { ToolConfig } from "../files/config.js";
import { readToolSchemas, type ToolSchema } from "../files/tool-schemas.js";

/** The tools that `--tool` and `--skip-tool` leave. A bare schema has no name to choose it by. */
export function pickTools<T extends ToolSchema>(
  tools: readonly T[],
  { tool: wanted = [], skipTool = [] }: Settings,
): T[] {
  const names = tools.flatMap(({ name }) => name ?? []);
  if (names.length === 0) return [...tools];
  const unknown = wanted.find((pattern) => !names.some((name) => matchesWildcard(pattern, name)));
  if (unknown !== undefined) {
    const meant = closestName(unknown, names);
    refuseUsage(
      `No tool matches --tool ${unknown}.`,
      meant ? `Did you mean ${meant}?` : `The tools are: ${names.join(", ")}.`,
    );
  }
  const matches = (patterns: readonly string[], { name = "" }: T): boolean =>
    patterns.some((pattern) => matchesWildcard(pattern, name));
  return tools.filter((tool) => (wanted.length === 0 || matches(wanted, tool)) && !matches(skipTool, tool));
}

/** The one tool of a schema file that a handler implements. */
export async function readHandlerTool(path: string, settings: Settings): Promise<ToolSchema> {
  const tools = pickTools(await readToolSchemas(path), { ...settings, skipTool: [] });
  const [only] = tools;
  if (only && tools.length === 1) return only;
  return refuseUsage(
    `${path} holds ${tools.length} tools, and a handler is one.`,
    `Pick one with --tool: ${tools.map(({ name }) => name).join(", ")}.`,
  );
}

/**
 * The config for the tool of a schema file. A bare schema goes by `--tool`, its title or its files' names,
 * and else takes the only entry under `tools`.
 */
export function configOf(
  { name, inputSchema }: ToolSchema,
  files: readonly string[],
  settings: Settings,
): ToolConfig {
  const entries = new Map(Object.entries(settings.tools ?? {}));
  const title = isJsonObject(inputSchema) && typeof inputSchema.title === "string" ? [inputSchema.title] : [];
  const stems = files.map((file) => basename(file, extname(file)).replace(/\.(?:schema|handler)$/, ""));
  const guesses = [
    ...(settings.tool ?? []),
    ...title,
    ...stems,
    ...(entries.size === 1 ? entries.keys() : []),
  ];
  const entry = (name === undefined ? guesses : [name])
    .map((each) => entries.get(each))
    .find((each) => each !== undefined);
  return { examples: settings.examples, freeText: settings.freeText, ...entry };
}
