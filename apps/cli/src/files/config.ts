import { existsSync } from "node:fs";
import { dirname, isAbsolute, relative, resolve } from "node:path";
import {
  type CheckName,
  isJsonObject,
  type Json,
  type JsonObject,
  type Policy,
  ToolshapeError,
} from "@toolshape/core";
import { readDocument } from "./document.js";
import { isPackPath } from "./packs.js";

const USUAL_NAMES = ["toolshape.config.json", "toolshape.config.yaml", "toolshape.config.yml"];
const LISTS = ["tool", "skipTool", "case", "pack", "env", "header", "ignorePath"] as const;
const PATHS = [
  "mcpConfig",
  "baseline",
  "recordSession",
  "session",
  "report",
  "junit",
  "sarif",
  "html",
  "markdown",
] as const;
const MAP_SEPARATORS: Record<string, string> = { env: "=", header: ": " };

type Switch =
  | "allTools"
  | "dryRun"
  | "builtinPacks"
  | "fresh"
  | "allowRemote"
  | "updateBaseline"
  | "determinism"
  | "json";
type Count = "fuzz" | "seed" | "timeout" | "workers" | "stderrLines";
type Text = "shard" | "url" | "server" | "resetCmd" | (typeof PATHS)[number];

export interface ToolConfig {
  /** Inputs known to work, which the other cases vary. */
  examples?: Json[];
  /** In milliseconds. */
  timeout?: number;
  /** JSON pointers to the properties where a payload may be accepted under any policy. */
  freeText?: string[];
}

/** A config file's content. Each flag is here in camelCase, with paths that hold from the current folder. */
export interface Config
  extends ToolConfig,
    Partial<Record<(typeof LISTS)[number], string[]>>,
    Partial<Record<Switch, boolean>>,
    Partial<Record<Count, number>>,
    Partial<Record<Text, string>> {
  /** Where the config came from. */
  file?: string;
  policy?: Policy;
  failOn?: ("error" | "warning" | "regression" | "nondeterminism" | "never")[];
  /** Has no prototype, so any tool's name can be looked up. */
  tools?: Record<string, ToolConfig>;
  ignore?: { check: CheckName; tool?: string; path?: string; reason: string }[];
}

function findConfig(): string | undefined {
  const found = USUAL_NAMES.filter((name) => existsSync(name));
  if (found.length <= 1) return found[0];
  throw new ToolshapeError(
    "bad-config",
    `There is more than one config file here: ${found.join(" and ")}.`,
    "Keep one of them, or choose with --config.",
  );
}

function toList(value: Json, key: string): string[] {
  if (!isJsonObject(value)) return [value].flat() as string[];
  return Object.entries(value).map(([name, text]) => `${name}${MAP_SEPARATORS[key]}${text}`);
}

/** `written` has passed the schema. */
function normalise(written: JsonObject, file: string): Config {
  const { $schema: _schema, configVersion: _version, packs, failOn, ...rest } = written;
  const config: Config = { ...rest, file };
  const folder = dirname(file);
  const fromHere = (path: string): string =>
    isAbsolute(path) ? path : relative(process.cwd(), resolve(folder, path)) || ".";
  const packFromHere = (spec: string): string => {
    if (!isPackPath(spec, folder)) return spec;
    const path = fromHere(spec);
    return isPackPath(path, process.cwd()) ? path : `./${path}`;
  };

  for (const key of LISTS) if (written[key] !== undefined) config[key] = toList(written[key], key);
  for (const key of PATHS) if (config[key] !== undefined) config[key] = fromHere(config[key]);
  if (packs !== undefined) config.pack = [...(config.pack ?? []), ...toList(packs, "packs")];
  if (config.pack) config.pack = config.pack.map(packFromHere);
  if (failOn !== undefined)
    config.failOn = toList(failOn, "failOn").flatMap((list) =>
      list.trim().split(/\s*,\s*/),
    ) as Config["failOn"];
  if (config.tools) config.tools = Object.assign(Object.create(null), config.tools);
  return config;
}

function assertValid(problems: readonly string[], file: string): void {
  if (problems.length === 0) return;
  throw new ToolshapeError(
    "bad-config",
    `The config ${file} is not valid:\n${problems.map((problem) => `  ${problem}`).join("\n")}`,
    "Mend the places listed. The keys are the flags in camelCase, and tools, ignore, examples and freeText.",
  );
}

/** Reads the config at `path`, or else the one of the usual name in the current folder. With none, it is `{}`. */
export async function readConfig(path: string | undefined): Promise<Config> {
  const file = path ?? findConfig();
  if (file === undefined) return {};
  const written = await readDocument(file, "config");
  if (isJsonObject(written) && typeof written.configVersion === "number" && written.configVersion > 1) {
    throw new ToolshapeError(
      "bad-config",
      `The config ${file} has version ${written.configVersion}, and this toolshape reads version 1.`,
      "Upgrade toolshape.",
    );
  }
  const { configProblems } = await import("./config-problems.js");
  assertValid(configProblems(written), file);
  return normalise(written as JsonObject, file);
}
