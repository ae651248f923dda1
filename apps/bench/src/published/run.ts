import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import type { PublishedServer } from "./server.js";

const CLI = fileURLToPath(new URL("../../../cli/dist/toolshape.js", import.meta.url));

/** Gives the path of the server's script. No code of the package runs outside the sandbox. */
function install({ package: name, version, script }: PublishedServer, folder: string): string {
  const flags = ["--ignore-scripts", "--no-audit", "--no-fund", "--loglevel=error", "--prefix", folder];
  execFileSync("npm", ["install", ...flags, `${name}@${version}`], { cwd: folder, stdio: "pipe" });
  return join(folder, "node_modules", name, script);
}

function furnish({ files = {}, isRepository }: PublishedServer, cwd: string, env: NodeJS.ProcessEnv): void {
  for (const [path, text] of Object.entries(files)) {
    mkdirSync(dirname(join(cwd, path)), { recursive: true });
    writeFileSync(join(cwd, path), text);
  }
  if (!isRepository) return;
  const git = (...args: string[]): unknown => execFileSync("git", args, { cwd, env });
  git("init", "--initial-branch=main");
  git("config", "user.name", "Tester");
  git("config", "user.email", "tester@example.com");
  git("add", ".");
  git("commit", "--message=First");
}

/** Installs the server into a temporary folder, and tests it in the sandbox with no config. */
export function writeReport(server: PublishedServer, reportFile: string): void {
  const top = mkdtempSync(join(tmpdir(), "toolshape-published-"));
  const folder = (name: string): string => {
    mkdirSync(join(top, name));
    return join(top, name);
  };
  try {
    const script = install(server, folder("installed"));
    // Some servers print their environment, and the report would keep it.
    const [cwd, env] = [folder("work"), { PATH: process.env.PATH, HOME: folder("home") }];
    furnish(server, cwd, env);
    const command = [process.execPath, script, ...(server.args ?? [])];
    const { stderr } = spawnSync(
      process.execPath,
      [CLI, "run", "--sandbox", "--report", reportFile, "--", ...command],
      { cwd, env, encoding: "utf8", stdio: ["ignore", "ignore", "pipe"] },
    );
    if (!existsSync(reportFile)) throw new Error(`The run on ${server.package} gave no report.\n${stderr}`);
  } finally {
    rmSync(top, { recursive: true, force: true });
  }
}
