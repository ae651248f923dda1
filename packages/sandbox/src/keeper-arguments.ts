import { existsSync } from "node:fs";
import { totalmem } from "node:os";
import { MACHINE, STATE, sharedSource } from "./keeper-paths.js";
import { type Part, partsOf, readMountPoints } from "./parts.js";

const DEVICES = ["null", "zero", "full", "random", "urandom", "tty"].map((name) => `/dev/${name}`);

// A read-only bind mount would still let a server connect to a socket or write to a pipe. An overlay does not.
function show(part: Part): string[] {
  const { path } = part;
  switch (part.kind) {
    case "whole":
      return ["--overlay-src", path, "--tmp-overlay", path];
    case "split":
      return ["--dir", path];
    case "empty":
      return ["--perms", part.mode.toString(8), "--dir", path];
    case "link":
      return ["--symlink", part.target, path];
    case "bound":
    case "file":
      return ["--ro-bind-try", path, path];
  }
}

/** bubblewrap's options for the keeper, whose root is the view of the machine from which each server starts. */
export function keeperArguments(shared: readonly string[], needed: readonly string[]): string[] {
  return [
    ["--unshare-user", "--unshare-pid", "--unshare-net", "--unshare-ipc", "--die-with-parent"],
    // To read and remove what a server has locked with chmod, and to listen on any port.
    ["--cap-drop", "ALL", "--cap-add", "CAP_DAC_OVERRIDE", "--cap-add", "CAP_NET_BIND_SERVICE"],
    partsOf("/", readMountPoints(), needed).flatMap(show),
    existsSync("/sys") ? ["--ro-bind", "/sys", "/sys"] : [],
    ["--proc", "/proc"],
    // `--dev` would add a second user namespace, from which the others could not be joined.
    DEVICES.flatMap((device) => ["--dev-bind", device, device]),
    // Linux mounts a new /proc, as each start does, only where a whole and writable one is present.
    ["--ro-bind", "/", MACHINE, "--bind", "/proc", `${MACHINE}/proc`],
    ["--size", String(Math.floor(totalmem() / 4)), "--tmpfs", STATE],
    shared.flatMap((folder, index) => ["--bind", folder, sharedSource(index)]),
    ["--chdir", "/"],
  ].flat();
}
