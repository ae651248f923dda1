// `npm start`: builds, then runs the CLI with the given arguments, or else on the faulty example.
import { spawnSync } from "node:child_process";
import { fileURLToPath } from "node:url";

const pathTo = (/** @type {string} */ path) => fileURLToPath(new URL(path, import.meta.url));
const cli = pathTo("../dist/toolshape.js");
const args = process.argv.slice(2);

// stdout is the CLI's alone, so that `npm start --silent -- … --json` can be piped.
const build = spawnSync(process.execPath, [pathTo("pnpm.js"), "compile"], { stdio: ["ignore", 2, 2] });
if (build.status !== 0) process.exit(build.status ?? 1);

if (args.length > 0) {
  // Ctrl-C reaches the CLI as well, which then reports what it knows.
  process.on("SIGINT", () => {});
  const { status } = spawnSync(process.execPath, [cli, ...args], {
    cwd: process.env.INIT_CWD,
    stdio: "inherit",
  });
  process.exit(status ?? 1);
}

const example = ["run", "apps/examples/search/schema.json", "apps/examples/search/handler.ts"];
const { status } = spawnSync(process.execPath, [cli, ...example], {
  cwd: pathTo("../../.."),
  stdio: "inherit",
});
const foundFaults = status === 1;
if (foundFaults)
  console.log(
    "\nThe example is faulty on purpose. Test your own server with: npm start -- run -- node server.js",
  );
process.exit(foundFaults ? 0 : 1);
