// Compiling the CLI would take longer than a small run does, so the build stores V8's bytecode for it.
import { readFileSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

// Bytecode holds only for the Node that made it. Any other compiles the source.
const cachePathOf = (file: string): string =>
  `${file}.${process.version}-${process.platform}-${process.arch}.cache`;

function compile(file: string, cachedData?: Buffer): Script {
  return new Script(`(function (require, __filename) {${readFileSync(file, "utf8")}\n})`, {
    filename: file,
    cachedData,
  });
}

function readCache(file: string): Buffer | undefined {
  try {
    return readFileSync(cachePathOf(file));
  } catch {
    return undefined;
  }
}

export function runWithCodeCache(file: string, load: NodeJS.Require): void {
  compile(file, readCache(file)).runInThisContext()(load, file);
}

export function writeCodeCache(file: string): void {
  const { setFlagsFromString } = process.getBuiltinModule("node:v8");
  // Every function goes into the cache, which is then stamped with the flags that it will be read under.
  setFlagsFromString("--no-lazy");
  const script = compile(file);
  setFlagsFromString("--lazy");
  writeFileSync(cachePathOf(file), script.createCachedData());
}
