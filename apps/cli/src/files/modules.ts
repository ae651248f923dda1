import { existsSync, realpathSync, statSync } from "node:fs";
import { extname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { type ErrorCode, ToolshapeError } from "@toolshape/core";
import { isPath } from "./paths.js";

/** What a user's file is for, in the words of the errors about it. */
export interface ModuleRole {
  name: string;
  code: ErrorCode;
  /** The remedies for a file that is missing, and for one that cannot be used. */
  ifMissing: string;
  ifBroken: string;
}

/** A file, and the path or the npm package's name that it was given by. */
export interface Located {
  spec: string;
  file: string;
}

export function isModule(file: string): boolean {
  return /^\.[cm]?[jt]s$/i.test(extname(file));
}

async function moduleLoader(): Promise<import("jiti").Jiti> {
  const { createJiti } = await import("jiti");
  return createJiti(join(process.cwd(), "toolshape.js"), { interopDefault: false, fsCache: false });
}

/** The file that `spec` names. A folder stands for its package's entry or its index module. */
async function locate(spec: string, role: ModuleRole): Promise<string> {
  const isLocal = isPath(spec, process.cwd());
  if (isLocal && existsSync(spec) && !statSync(spec).isDirectory()) return spec;
  const url = (await moduleLoader()).esmResolve(isLocal ? resolve(spec) : spec, { try: true });
  if (url?.startsWith("file:") && existsSync(new URL(url))) return fileURLToPath(url);
  throw new ToolshapeError(
    role.code,
    isLocal && existsSync(spec)
      ? `The ${role.name} ${spec} is a folder with no module in it.`
      : `The ${role.name} ${spec} does not exist${isLocal ? "" : ", as a file or as an installed npm package"}.`,
    role.ifMissing,
  );
}

/** The files that `specs` name, each once. Packages are found from the current folder. */
export async function locateAll(specs: readonly string[], role: ModuleRole): Promise<Located[]> {
  const byIdentity = new Map<string, Located>();
  for (const spec of specs) {
    const file = await locate(spec, role);
    const identity = statSync(file).isFile() ? realpathSync(file) : file;
    if (!byIdentity.has(identity)) byIdentity.set(identity, { spec, file });
  }
  return [...byIdentity.values()];
}

/** Imports ESM, CommonJS or TypeScript, and gives what `pick` takes from its exports. `pick` may throw the reason against them. */
export async function importModule(
  { spec, file }: Located,
  role: ModuleRole,
  pick: (exports: unknown) => unknown,
): Promise<unknown> {
  try {
    return pick(await (await moduleLoader()).import(resolve(file)));
  } catch (error) {
    const reason = error instanceof Error ? error.message.split("\nRequire stack")[0] : String(error);
    throw new ToolshapeError(role.code, `Cannot load the ${role.name} ${spec}: ${reason}`, role.ifBroken);
  }
}
