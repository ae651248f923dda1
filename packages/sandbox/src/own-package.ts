import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import type { Launch } from "@toolshape/core";
import { findProgram, isFile, isFolder, orNothing, realPath, upwardsFrom } from "./paths.js";

const LARGEST_SHIM = 16_384;

/** The text of a file that is small enough to be a script which only starts another. */
const shimText = (file: string): string =>
  orNothing(() => (statSync(file).size <= LARGEST_SHIM ? readFileSync(file, "utf8") : "")) ?? "";

function isPackageRoot(folder: string): boolean {
  if (/^(?:site|dist)-packages$/.test(basename(dirname(folder)))) return true;
  // A package.json with no name, as in `dist`, only sets the module format.
  const manifest = orNothing(() => readFileSync(join(folder, "package.json"), "utf8")) ?? "";
  return (
    /"name"\s*:/.test(manifest) || ["pyproject.toml", "setup.py"].some((name) => isFile(join(folder, name)))
  );
}

/** The script behind an entry of `node_modules/.bin`, which npm makes a link and pnpm a shell script. */
function scriptBehind(file: string): string {
  const real = realPath(file);
  const target = /"\$basedir\/([^"]+)" +"\$@"/.exec(shimText(real))?.[1];
  return target === undefined ? real : realPath(resolve(dirname(real), target));
}

/** The installed Python package that `python -m name` or a console script runs. */
function pythonPackages(program: string, args: readonly string[]): string[] {
  const text = shimText(program);
  const module = args.includes("-m")
    ? args[args.indexOf("-m") + 1]
    : /^\s*from (\w+)\S* import /m.exec(text)?.[1];
  const name = module?.split(".")[0];
  if (!name) return [];
  const interpreter = /^#!(\/\S+)/.exec(text)?.[1] ?? program;
  // Debian's Python is in /usr, and pip installs for it in /usr/local.
  return [program, realPath(program), interpreter]
    .flatMap((file) => [resolve(file, "../../lib"), resolve(file, "../../local/lib")])
    .flatMap((lib) =>
      (orNothing(() => readdirSync(lib)) ?? [])
        .filter((each) => each.startsWith("python"))
        .map((each) => join(lib, each)),
    )
    .flatMap((python) => [join(python, "site-packages", name), join(python, "dist-packages", name)])
    .filter(isFolder);
}

/** The folders of the packages that a server's command and scripts belong to. */
export function ownPackages({ command, args, cwd, env }: Launch): string[] {
  // A runner such as `npx` or `env` takes the real command as an argument.
  const searchPath = [...upwardsFrom(cwd).map((folder) => join(folder, "node_modules/.bin")), env.PATH].join(
    ":",
  );
  const programs = [
    findProgram(command, env.PATH, cwd),
    ...args.map((word) => findProgram(word, searchPath, cwd)),
  ].filter((program) => program !== undefined);
  const scripts = [...programs, ...args.map((word) => resolve(cwd, word)).filter(isFile)].map(scriptBehind);
  return [
    ...scripts.flatMap((script) => upwardsFrom(dirname(script)).slice(0, -1).find(isPackageRoot) ?? []),
    ...programs.flatMap((program) => pythonPackages(program, args)),
  ];
}
