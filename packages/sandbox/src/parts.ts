// Linux refuses an ordinary user an overlay of a folder that holds a mount point, so such a folder is taken apart.
import { constants, readdirSync, readFileSync, readlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { allows, entryAt, isWithin, orNothing, upwardsFrom } from "./paths.js";

/** The type of the file system at each mount point. */
export type MountPoints = ReadonlyMap<string, string>;

export type Part =
  /** A folder that one overlay can cover. */
  | { kind: "whole"; path: string; mode: number }
  /** A folder that holds a mount point. Each of its entries is a part too. */
  | { kind: "split"; path: string; mode: number }
  /** A folder whose contents are not shown. */
  | { kind: "empty"; path: string; mode: number }
  /** A folder that cannot be overlaid, and can hold no socket. */
  | { kind: "bound"; path: string }
  | { kind: "file"; path: string; size: number }
  | { kind: "link"; path: string; target: string };

/** The sandbox has its own of these. */
export const KERNEL_FOLDERS = ["/dev", "/proc", "/sys"];

const CANNOT_BE_OVERLAID = new Set(
  "vfat msdos exfat proc sysfs cgroup cgroup2 devpts mqueue debugfs tracefs binfmt_misc rpc_pipefs nfsd bpf".split(
    " ",
  ),
);

export function readMountPoints(): MountPoints {
  const lines = readFileSync("/proc/self/mountinfo", "utf8").trim().split("\n");
  return new Map(
    lines.map((line) => {
      const fields = line.split(" ");
      // A space in a path is written as \040.
      const path = (fields[4] ?? "").replace(/\\([0-7]{3})/g, (_, octal: string) =>
        String.fromCharCode(Number.parseInt(octal, 8)),
      );
      return [path, fields[fields.indexOf("-") + 1] ?? ""];
    }),
  );
}

/**
 * The parts that make up `path`, each folder before its entries. Sockets, pipes and devices are left out.
 * @param needed Paths to include even under a folder that may be entered but not listed.
 */
export function partsOf(path: string, mountPoints: MountPoints, needed: readonly string[]): Part[] {
  const type = upwardsFrom(path).flatMap((each) => mountPoints.get(each) ?? [])[0] ?? "";
  const below = [...mountPoints.keys()].filter((point) => point !== path && isWithin(point, path));
  // Looking at an automount point would mount it.
  if (KERNEL_FOLDERS.includes(path) || (type === "autofs" && below.length === 0))
    return [{ kind: "empty", path, mode: 0o755 }];

  const entry = entryAt(path);
  if (entry?.isFile()) return [{ kind: "file", path, size: entry.size }];
  const target = entry?.isSymbolicLink() && orNothing(() => readlinkSync(path));
  if (target) return [{ kind: "link", path, target }];
  if (!entry?.isDirectory()) return [];

  const mode = entry.mode & 0o7777;
  if (!allows(path, constants.X_OK)) return [{ kind: "empty", path, mode: 0 }];
  if (below.length === 0)
    return [CANNOT_BE_OVERLAID.has(type) ? { kind: "bound", path } : { kind: "whole", path, mode }];

  const entries =
    orNothing(() => readdirSync(path).map((name) => join(path, name))) ??
    new Set(
      [...below, ...needed].flatMap(upwardsFrom).filter((each) => each !== path && dirname(each) === path),
    );
  return [
    { kind: "split", path, mode },
    ...[...entries].flatMap((each) => partsOf(each, mountPoints, needed)),
  ];
}
