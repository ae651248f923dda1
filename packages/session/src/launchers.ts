import childProcess, { ChildProcess } from "node:child_process";
import { existsSync, realpathSync } from "node:fs";

const PACKAGE_MANAGER =
  /[/\\](?:np[mx]-cli\.js|(?:pnp[mx]|yarn(?:pkg|-[\d.]+)?)(?:\.[cm]?js)?|corepack[/\\]dist[/\\]\w+\.js)$/;

/** Whether this process is npm, npx, pnpm or yarn, or a script that one runs to install a package. */
export function isPackageManager(): boolean {
  const [, script = ""] = process.argv;
  return (
    PACKAGE_MANAGER.test(existsSync(script) ? realpathSync(script) : script) ||
    /^(?:pre|post)?install$/.test(process.env.npm_lifecycle_event ?? "")
  );
}

function handsOverStdin(args: unknown[]): boolean {
  const stdio = args.map((options) => Object(options).stdio).find(Boolean);
  const stdin = Array.isArray(stdio) ? stdio[0] : stdio;
  return stdin === "inherit" || stdin === 0 || stdin?.fd === 0;
}

/**
 * Tells whether this process may be the server. It is not while a child has its stdin, as with cross-env or a
 * wrapper round a binary, nor once it has ended without reading stdin, as a build step does.
 */
export function watchRole(tell: (serves: boolean) => void): void {
  tell(true);
  for (const name of ["spawn", "spawnSync", "execSync", "execFileSync"] as const) {
    const original = childProcess[name];
    Reflect.set(childProcess, name, (...args: unknown[]) => {
      if (!handsOverStdin(args)) return Reflect.apply(original, childProcess, args);
      tell(false);
      let child: unknown;
      try {
        child = Reflect.apply(original, childProcess, args);
        return child;
      } finally {
        if (child instanceof ChildProcess) child.once("close", () => tell(true));
        else tell(true);
      }
    });
  }
  process.once("exit", () => tell(process.stdin.bytesRead > 0));
}
