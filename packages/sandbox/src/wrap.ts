import { existsSync } from "node:fs";
import type { Launch } from "@toolshape/core";
import { lowerOf, markerOf, sharedSource, upperOf, workOf } from "./keeper-paths.js";
import type { Layout } from "./layers.js";
import type { Programs } from "./programs.js";

/** What stays the same for all starts in one sandbox. */
export interface Setting extends Programs, Layout {
  /** A process in the keeper's namespaces. */
  pid: number;
  shared: readonly string[];
}

// bubblewrap turns death by a signal into the exit code 128 + signal, and this turns it back.
const RAISE_SIGNAL = `"$@"; code=$?
case $code in 129|13[0-9]|14[0-3]|15[23]|159) ulimit -c 0; kill -$((code - 128)) $$;; esac
exit $code`;

const SET_BY_SHELL = ["_", "SHLVL", "OLDPWD"];

/** Undoes what the shell does to the environment. Other variables stay off the command line, where any user could read them. */
function environmentArguments(env: Launch["env"]): string[] {
  const isLost = (name: string): boolean => SET_BY_SHELL.includes(name) || !/^[A-Za-z_]\w*$/.test(name);
  return [
    ...SET_BY_SHELL.flatMap((name) => ["--unsetenv", name]),
    ...Object.entries(env).flatMap(([name, value]) => (isLost(name) ? ["--setenv", name, value] : [])),
  ];
}

function mountArguments({ layers, readOnly, shared }: Setting, generation: number): string[] {
  const overlays = layers
    // The entries of a folder that was taken apart may come and go, as those of /tmp do.
    .filter(({ path }) => existsSync(path))
    .map((layer) => [
      "--overlay-src",
      lowerOf(layer),
      "--overlay",
      upperOf(layer, generation),
      workOf(layer, generation),
      layer.path,
    ]);
  const root = layers[0]?.path === "/" ? overlays.shift() : undefined;
  return [
    root ? [...root, "--ro-bind-try", "/sys", "/sys"] : ["--ro-bind", "/", "/"],
    ["--proc", "/proc", "--dev", "/dev", "--dir", markerOf(generation)],
    ...overlays,
    ...readOnly.map((path) => ["--ro-bind-try", path, path]),
    ...shared.map((folder, index) => ["--bind", sharedSource(index), folder]),
  ].flat();
}

/** A launch that joins the keeper's namespaces, and there starts `launch` on one generation of the state. */
export function wrap({ command, args, cwd, env }: Launch, setting: Setting, generation: number): Launch {
  const words = [
    [
      "--target",
      String(setting.pid),
      "--user",
      "--mount",
      "--net",
      "--pid",
      "--preserve-credentials",
      "--no-fork",
    ],
    ["--", "/bin/sh", "-c", RAISE_SIGNAL, "sh", setting.bwrap],
    [
      "--unshare-user",
      "--unshare-pid",
      "--unshare-ipc",
      "--new-session",
      "--die-with-parent",
      "--cap-drop",
      "ALL",
    ],
    // Root may write to a file of any mode, as it may outside.
    process.getuid?.() === 0 ? ["--cap-add", "CAP_DAC_OVERRIDE"] : [],
    mountArguments(setting, generation),
    environmentArguments(env),
    ["--chdir", cwd, "--", command, ...args],
  ];
  return { command: setting.nsenter, args: words.flat(), cwd: "/", env };
}
