// Installs the workspace and runs the named root scripts with the pinned pnpm, given only Node and npm.
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";

const root = new URL("../../..", import.meta.url);
const { packageManager } = JSON.parse(readFileSync(new URL("package.json", root), "utf8"));
const steps = [
  "install --frozen-lockfile --config.confirmModulesPurge=false",
  ...process.argv.slice(2).map((script) => `run ${script}`),
];

for (const step of steps) {
  // turbo finds pnpm on PATH under npx, and not under corepack.
  const { status } = spawnSync(`npx --yes ${packageManager} ${step}`, {
    cwd: root,
    shell: true,
    stdio: "inherit",
    env: { ...process.env, TURBO_TELEMETRY_DISABLED: "1" },
  });
  if (status !== 0) process.exit(status ?? 1);
}
