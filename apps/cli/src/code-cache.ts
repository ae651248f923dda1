// Compiling the CLI takes as long as starting Node does, so the build stores V8's bytecode from a sample run.
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { Script } from "node:vm";

export function runWithCodeCache(file: string, load: NodeJS.Require): void {
  // Bytecode holds only for the Node that made it. Any other compiles the source.
  const cache = `${file}.${process.version}-${process.platform}-${process.arch}.cache`;
  const script = new Script(`(function (require, __filename) {${readFileSync(file, "utf8")}\n})`, {
    filename: file,
    cachedData: existsSync(cache) ? readFileSync(cache) : undefined,
  });
  if (process.env.TOOLSHAPE_WRITE_CODE_CACHE)
    process.on("exit", () => writeFileSync(cache, script.createCachedData()));
  script.runInThisContext()(load, file);
}
