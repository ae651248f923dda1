import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { test as anyTest, expect, onTestFinished } from "vitest";
import { openSandbox } from "../dist/index.js";

const hasBubblewrap = spawnSync("bwrap", ["--help"], { encoding: "utf8" }).stdout?.includes("--overlay-src");
if (!hasBubblewrap) console.warn("Skipping the sandbox's tests: they need bubblewrap 0.11 or later on PATH.");

export const test = anyTest.skipIf(!hasBubblewrap);

/** A temporary folder with `work`, `home`, `temp` and `files`. A name that ends in a slash is a folder. */
export function folderWith(files = {}, parent = tmpdir()) {
  const top = realpathSync(mkdtempSync(join(parent, "toolshape-sandbox-")));
  onTestFinished(() => rmSync(top, { recursive: true, force: true }));
  for (const [name, content] of Object.entries({ "work/": "", "home/": "", "temp/": "", ...files })) {
    mkdirSync(name.endsWith("/") ? join(top, name) : dirname(join(top, name)), { recursive: true });
    if (!name.endsWith("/")) writeFileSync(join(top, name), content, { mode: 0o755 });
  }
  return top;
}

export const launchIn = (top, command, ...args) => ({
  command,
  args,
  cwd: join(top, "work"),
  env: { PATH: process.env.PATH, HOME: join(top, "home"), TMPDIR: join(top, "temp") },
});

export function start({ command, args, cwd, env }, options = {}) {
  const child = spawn(command, args, { cwd, env, ...options });
  onTestFinished(() => void child.kill("SIGKILL"));
  return child;
}

export async function run(launch, input = "", options = {}) {
  const child = start(launch, options);
  child.stdin.on("error", () => {}).end(input);
  const [out, err, [code, signal]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, "exit"),
  ]);
  return { out, err, code, signal };
}

export async function sandboxIn(top, options = {}) {
  const sandbox = await openSandbox({ launch: launchIn(top, "sh"), ...options });
  onTestFinished(sandbox.close);
  const inWork = (path) => join(top, "work", path);
  return {
    sandbox,
    inWork,
    /** Runs a script that must succeed, and gives what it printed. */
    async sh(script) {
      const { out, err, code } = await run(sandbox.wrap(launchIn(top, "sh", "-ec", script)));
      expect({ code, err }).toEqual({ code: 0, err: "" });
      return out.trim();
    },
    /** Starts a shell that stays, as a server does. Each script gives one line. */
    shell() {
      const child = start(sandbox.wrap(launchIn(top, "sh")));
      const lines = createInterface({ input: child.stdout })[Symbol.asyncIterator]();
      return async (script) => {
        child.stdin.write(`echo $({ ${script}; } 2>&1)\n`);
        return (await lines.next()).value;
      };
    },
    changes: async () =>
      (await sandbox.changes()).map(({ kind, path }) => `${kind} ${path.replace(inWork("/"), "")}`),
  };
}

/** The ids of the live processes that have `word` on their command line. */
export function processesNaming(word) {
  return readdirSync("/proc").filter((pid) => {
    try {
      return /^\d+$/.test(pid) && readFileSync(`/proc/${pid}/cmdline`, "utf8").includes(word);
    } catch {
      return false;
    }
  });
}
