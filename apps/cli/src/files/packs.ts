import { existsSync, realpathSync, statSync } from "node:fs";
import { extname, isAbsolute, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { builtinPacks, definePack, payloadsOf } from "@toolshape/adversarial";
import { isJsonObject, type Pack, ToolshapeError } from "@toolshape/core";
import { readDocument } from "./document.js";

const MODULE_EXTENSION = /^\.[cm]?[jt]s$/i;

/** Whether `spec` is a path from `folder`, rather than the name of an npm package. */
export function isPackPath(spec: string, folder: string): boolean {
  return isAbsolute(spec) || /^\.\.?(?:[/\\]|$)/.test(spec) || existsSync(resolve(folder, spec));
}

async function moduleLoader(): Promise<import("jiti").Jiti> {
  const { createJiti } = await import("jiti");
  return createJiti(join(process.cwd(), "toolshape.js"), { interopDefault: false, fsCache: false });
}

/** The file that `spec` names. A folder stands for its package's entry or its index module. */
async function locate(spec: string): Promise<string> {
  const isPath = isPackPath(spec, process.cwd());
  if (isPath && existsSync(spec) && !statSync(spec).isDirectory()) return spec;
  const url = (await moduleLoader()).esmResolve(isPath ? resolve(spec) : spec, { try: true });
  if (url?.startsWith("file:") && existsSync(new URL(url))) return fileURLToPath(url);
  throw new ToolshapeError(
    "bad-pack",
    isPath && existsSync(spec)
      ? `The payload pack ${spec} is a folder with no module in it.`
      : `The payload pack ${spec} does not exist${isPath ? "" : ", as a file or as an installed npm package"}.`,
    "Give the path of a JSON, YAML or module file, or install the package in this project.",
  );
}

async function importPack(file: string, spec: string): Promise<unknown> {
  try {
    const module = await (await moduleLoader()).import<Record<string, unknown>>(resolve(file));
    // CommonJS exports arrive as the default, and compiled ones hold a default of their own.
    const unwrap = (exported: unknown): unknown =>
      isJsonObject(exported) && !("payloads" in exported)
        ? (unwrap([exported.pack, exported.default].find((part) => part && part !== exported)) ?? exported)
        : exported;
    return JSON.parse(JSON.stringify(unwrap(module) ?? null, refuseCode) ?? "null");
  } catch (error) {
    const reason = error instanceof Error ? error.message.split("\nRequire stack")[0] : String(error);
    throw new ToolshapeError(
      "bad-pack",
      `Cannot load the payload pack ${spec}: ${reason}`,
      "Mend the module. It should export a pack of plain data as its default or as `pack`.",
    );
  }
}

/** JSON would turn these into nothing or into `{}`, and the payload would silently be another. */
function refuseCode(key: string, value: unknown): unknown {
  if (typeof value !== "function" && !(value instanceof RegExp)) return value;
  throw new Error(
    `${key ? `"${key}"` : "its export"} is a function or a regular expression, not plain data.`,
  );
}

/**
 * The custom packs that `specs` name: JSON or YAML files, modules, or npm packages found from the current folder.
 * @param options.builtin Whether the built-in packs run too, so that their payloads' names are taken.
 */
export async function readPacks(specs: readonly string[], options: { builtin: boolean }): Promise<Pack[]> {
  const sources = new Map<Pack, string>();
  const seen = new Set<string>();
  for (const spec of new Set(specs)) {
    const file = await locate(spec);
    const identity = statSync(file).isFile() ? realpathSync(file) : file;
    if (seen.has(identity)) continue;
    seen.add(identity);
    const isModule = MODULE_EXTENSION.test(extname(file));
    const content = isModule ? await importPack(file, spec) : await readDocument(file, "payload pack");
    const isList = Array.isArray(content) && content.length > 0;
    for (const [index, pack] of (isList ? content : [content]).entries()) {
      const source = isList ? `${spec}[${index}]` : spec;
      sources.set(definePack(pack as Pack, source), source);
    }
  }
  const packs = [...sources.keys()];
  if (packs.length > 0) payloadsOf(options.builtin ? [...builtinPacks, ...packs] : packs, sources);
  return packs;
}
