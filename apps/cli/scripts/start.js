// `npm start`: builds, then runs the CLI with the given arguments, or else on a faulty server.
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

// The demo keeps its notes in memory, so its writing tool needs no sandbox.
const demo = ["run", "--all-tools", "--", "node", "apps/examples/demo/server.js"];
const { status } = spawnSync(process.execPath, [cli, ...demo], {
  cwd: pathTo("../../.."),
  stdio: "inherit",
});
const foundFaults = status === 1;
if (foundFaults)
  console.log(`
This server is faulty on purpose; docs/first-run.md mends it step by step.
To test your own: npm start -- run -- node path/to/server.js`);
process.exit(foundFaults ? 0 : 1);
