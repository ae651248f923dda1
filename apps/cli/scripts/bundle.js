// Bundles the CLI from source, so that the root package installs with no @toolshape package published.
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const outdir = join(root, "apps/cli/dist");
const sourceFolder = (/** @type {string} */ name) => join(root, "packages", name, "src");

// Workers, hosts and preloads are loaded by path, so each is an entry of its own, beside the chunks.
const loadedByPath = readdirSync(join(root, "packages"))
  .map(sourceFolder)
  .flatMap((folder) =>
    readdirSync(folder)
      .filter((file) => file.endsWith(".entry.ts"))
      .map((file) => join(folder, file)),
  );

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

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: [join(root, "apps/cli/src/toolshape.ts"), ...loadedByPath].map((file) => ({
    in: file,
    out: basename(file, ".ts"),
  })),
  plugins: [fromSource],
  absWorkingDir: root,
  outdir,
  bundle: true,
  splitting: true,
  packages: "external",
  format: "esm",
  platform: "node",
  target: "node20.19",
  logLevel: "warning",
});
chmodSync(join(outdir, "toolshape.js"), 0o755);
