import { closestName, isJsonObject, ToolshapeError } from "@toolshape/core";
import { builtinChecks, type CustomCheck, defineCheck } from "@toolshape/harness";
import type { Config } from "./config.js";
import { importModule, isModule, locateAll, type ModuleRole } from "./modules.js";

export interface LoadedChecks {
  checks: CustomCheck[];
  /** Where they came from, so that no output overwrites one. */
  files: string[];
}

const CHECK: ModuleRole = {
  name: "check",
  code: "bad-check",
  ifMissing: "Give the path of a JavaScript or TypeScript module, or install the package in this project.",
  ifBroken: "Mend the module. Its default export should be a check or a list of checks.",
};

/** CommonJS exports arrive as the default, and compiled ones hold a default of their own. */
function unwrap(exported: unknown): unknown {
  const inner = isJsonObject(exported) ? exported.default : undefined;
  return inner === undefined || inner === exported ? exported : unwrap(inner);
}

function checksIn(exports: unknown): unknown {
  const content = unwrap(exports);
  if (Array.isArray(content) && content.length === 0) throw new Error("its list of checks is empty.");
  // What is left may be the module's named exports, which would make a baffling check.
  if (isJsonObject(content) && !("name" in content))
    throw new Error("its default export is missing, or has no name.");
  return content;
}

function refuseUnknownIgnores({ ignore = [], file }: Config, checks: readonly CustomCheck[]): void {
  const names = [...builtinChecks, ...checks].map(({ name }) => name);
  const problems = ignore.flatMap(({ check }, index) => {
    if (names.includes(check)) return [];
    const meant = closestName(check, names);
    return `\n  ignore[${index}].check: there is no check ${JSON.stringify(check)}${meant ? `; did you mean "${meant}"?` : ""}`;
  });
  if (problems.length === 0) return;
  throw new ToolshapeError(
    "bad-config",
    `The config ${file} is not valid:${problems.join("")}`,
    `Name a check that --check or the key "check" loads, or one of: ${names.join(", ")}.`,
  );
}

/** Loads the user's checks, and makes sure that each `ignore` entry names one of them or a built-in one. */
export async function readChecks(config: Config): Promise<LoadedChecks> {
  const modules = await locateAll(config.check ?? [], CHECK);
  const checks: CustomCheck[] = [];
  for (const located of modules) {
    const { spec, file } = located;
    if (!isModule(file))
      throw new ToolshapeError(CHECK.code, `The check ${spec} is not a module.`, CHECK.ifMissing);
    const content = await importModule(located, CHECK, checksIn);
    const isList = Array.isArray(content);
    for (const [index, check] of (isList ? content : [content]).entries())
      checks.push(defineCheck(check as CustomCheck, isList ? `${spec}[${index}]` : spec));
  }
  refuseUnknownIgnores(config, checks);
  return { checks, files: modules.map(({ file }) => file) };
}
