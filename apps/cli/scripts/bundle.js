// Bundles the CLI from source, so that the root package installs with no @toolshape package published.
import { spawnSync } from "node:child_process";
import { chmodSync, cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join, parse } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { licencesOf } from "./licences.js";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const outdir = join(root, "apps/cli/dist");
const { dependencies } = JSON.parse(readFileSync(join(root, "package.json"), "utf8"));

/** @type {(name: string) => string} */
const sourceFolder = (name) => join(root, "packages", name, "src");

// Workers, hosts and preloads are loaded by path, so each is an entry of its own.
const loadedByPath = readdirSync(join(root, "packages"))
  .map(sourceFolder)
  .flatMap((folder) => readdirSync(folder).map((file) => join(folder, file)))
  .filter((file) => file.endsWith(".entry.ts"));

// piscina looks for this file beside its own code.
const piscinaWorker = join(createRequire(import.meta.url).resolve("piscina"), "../worker.js");

/** @type {import("esbuild").Plugin} */
const fromSource = {
  name: "from-source",
  setup(bundler) {
    bundler.onResolve({ filter: /^@toolshape\// }, ({ path }) => {
      const [, name = "", entry = "index"] = path.split("/");
      return { path: join(sourceFolder(name), `${entry}.ts`) };
    });
  },
};

/** @type {(files: string[], options?: import("esbuild").BuildOptions) => Promise<string[]>} */
async function bundle(files, options) {
  const { metafile } = await build({
    entryPoints: files.map((file) => ({ in: file, out: parse(file).name })),
    plugins: [fromSource],
    // The libraries that every run needs are bundled, since loading their many files would double its time.
    external: [...Object.keys(dependencies), "@napi-rs/nice"],
    // CommonJS starts faster, and is what the code cache can hold.
    format: "cjs",
    define: { "import.meta.url": "importMetaUrl" },
    banner: { js: '"use strict"; const importMetaUrl = require("node:url").pathToFileURL(__filename).href;' },
    absWorkingDir: root,
    outdir,
    bundle: true,
    platform: "node",
    target: "node20.19",
    logLevel: "warning",
    ...options,
    metafile: true,
  });
  return Object.keys(metafile.inputs).map((file) => join(root, file));
}

const cliFile = (/** @type {string} */ name) => join(root, "apps/cli/src", name);

rmSync(outdir, { recursive: true, force: true });
const bundled = await Promise.all([
  bundle([cliFile("toolshape.ts"), ...loadedByPath, piscinaWorker]),
  // Cached code cannot call `import()`, so it requires instead.
  bundle([cliFile("main.ts")], {
    supported: { "dynamic-import": false },
    minifyWhitespace: true,
    lineLimit: 200,
  }),
]);
// esbuild does not escape patterns and templates. One character beyond ASCII makes V8 hold the whole text at twice the size.
const main = join(outdir, "main.js");
/** @type {(character: string) => string} */
const escaped = (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
writeFileSync(main, readFileSync(main, "utf8").replace(/[\u0080-\uffff]/g, escaped));
cpSync(join(root, "packages/instrument/python"), join(outdir, "python"), { recursive: true });
writeFileSync(join(outdir, "package.json"), '{ "type": "commonjs" }\n');
writeFileSync(join(outdir, "THIRD-PARTY-LICENCES.txt"), licencesOf(bundled.flat()));
chmodSync(join(outdir, "toolshape.js"), 0o755);

// The sample run whose bytecode is stored.
const sample = [
  "run",
  join(root, "apps/examples/search/schema.json"),
  join(root, "apps/cli/scripts/sample-handler.cjs"),
];
spawnSync(process.execPath, [join(outdir, "toolshape.js"), ...sample], {
  env: { ...process.env, TOOLSHAPE_WRITE_CODE_CACHE: "1" },
  stdio: "ignore",
});
