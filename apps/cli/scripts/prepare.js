// Runs on every install of the checkout, and when npm packs it or installs it from git.
import { execSync } from "node:child_process";
import { existsSync } from "node:fs";

// `npm pack` on a fresh clone and `npm install -g` from git get here with no dev dependencies.
if (!existsSync("node_modules/esbuild")) {
  execSync("npm install --global=false --location=project --ignore-scripts --no-save --include=dev", {
    stdio: ["ignore", process.stderr, process.stderr],
  });
}
await import("./bundle.js");
