// Bundles the CLI from source, so that the root package installs with no @toolshape package published.
import { chmodSync, readdirSync, rmSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

const root = fileURLToPath(new URL("../../..", import.meta.url));
const outdir = join(root, "apps/cli/dist");
const sources = readdirSync(join(root, "packages")).map((name) => ({
  name,
  folder: join(root, "packages", name, "src"),
}));

// Workers, hosts and preloads are loaded by path, so each is an entry of its own, beside the chunks.
const loadedByPath = sources.flatMap(({ folder }) =>
  readdirSync(folder)
    .filter((file) => file.endsWith(".entry.ts"))
    .map((file) => join(folder, file)),
);

rmSync(outdir, { recursive: true, force: true });
await build({
  entryPoints: [join(root, "apps/cli/src/toolshape.ts"), ...loadedByPath].map((file) => ({
    in: file,
    out: basename(file, ".ts"),
  })),
  alias: Object.fromEntries(
    sources.map(({ name, folder }) => [`@toolshape/${name}`, join(folder, "index.ts")]),
  ),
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
