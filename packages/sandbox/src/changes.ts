// Runs in the keeper. Paths are held as Latin-1 here, which keeps a name that is not UTF-8 intact.
import { type BigIntStats, lstatSync, readdirSync, readlinkSync } from "node:fs";
import { join } from "node:path";
import { lowerOf, upperOf } from "./keeper-paths.js";
import type { Layer } from "./layers.js";
import { orNothing, upwardsFrom } from "./paths.js";

export interface FileChange {
  /** Absolute, as the server sees it, with no link among its folders. */
  path: string;
  /** A removed folder stands for the machine's files in it too. */
  kind: "created" | "changed" | "removed";
}

/** What a path holds: its type, mode, size and time. Undefined where there is nothing. */
type Signature = string | undefined;

/** For each path that the server has touched, what it holds now and what it holds on the machine. */
type Snapshot = Map<string, { now: Signature; original: Signature }>;

const FOLDER = "folder";

const toBytes = (path: string): Buffer => Buffer.from(path, "latin1");
const toLatin1 = (path: string): string => Buffer.from(path).toString("latin1");
const namesIn = (folder: string): string[] => orNothing(() => readdirSync(toBytes(folder), "latin1")) ?? [];
const statOf = (path: string): BigIntStats | undefined =>
  orNothing(() => lstatSync(toBytes(path), { bigint: true, throwIfNoEntry: false }));

function signatureOf(path: string, stats = statOf(path)): Signature {
  // An overlay records a removal as a character device.
  if (!stats || stats.isCharacterDevice()) return undefined;
  if (stats.isDirectory()) return `${FOLDER} ${stats.mode}`;
  if (stats.isSymbolicLink()) return `link ${orNothing(() => readlinkSync(toBytes(path), "latin1"))}`;
  // Opening a file for writing copies it with its time, so that alone is no change.
  return `file ${stats.mode} ${stats.size} ${stats.mtimeNs}`;
}

const isFolder = (signature: Signature): boolean => signature?.startsWith(FOLDER) ?? false;

function compare(earlier: Snapshot, later: Snapshot): FileChange[] {
  const wasHidden = (path: string): boolean =>
    upwardsFrom(path).some((each) => earlier.has(each) && !isFolder(earlier.get(each)?.now));
  const changes: FileChange[] = [];
  for (const [path, { now, original }] of later) {
    const before = earlier.has(path) || wasHidden(path) ? earlier.get(path)?.now : original;
    if (before !== now) changes.push({ path, kind: !before ? "created" : now ? "changed" : "removed" });
  }
  for (const [path, { now }] of earlier) if (now && !later.has(path)) changes.push({ path, kind: "removed" });
  return changes
    .map(({ path, kind }) => ({ path: toBytes(path).toString(), kind }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}

/**
 * Gives a function that lists what has changed in a generation since it was last called.
 * @param serverRoot Finds the root folder of a running server, if there is one.
 */
export function watchChanges(
  layers: readonly Layer[],
  generation: number,
  serverRoot: () => string | undefined,
): () => FileChange[] {
  let latest: Snapshot = new Map();
  /** By a folder's inode, the machine's entries that it hides because it was removed and made again. */
  const hiddenNames = new Map<bigint, string[]>();

  // The overlay notes this in an extended attribute, which Node cannot read. So look at what the server sees.
  function hiddenIn(path: string, upper: string, lower: string, inode: bigint): string[] {
    const known = hiddenNames.get(inode);
    if (known) return known;
    const root = serverRoot();
    if (root === undefined) return [];
    const names = namesIn(lower);
    const untouched = names.find((name) => !statOf(join(upper, name)));
    const isHidden = untouched !== undefined && !statOf(join(root, path, untouched));
    // A server that has ended meanwhile shows nothing at all.
    if (!statOf(join(root, path))) return [];
    hiddenNames.set(inode, isHidden ? names : []);
    return isHidden ? names : [];
  }

  function visit(
    snapshot: Snapshot,
    path: string,
    upper: string,
    lower: string | undefined,
    hidden: string[],
  ): void {
    for (const name of new Set([...namesIn(upper), ...hidden])) {
      const [inner, innerUpper, innerLower] = [
        join(path, name),
        `${upper}/${name}`,
        lower && `${lower}/${name}`,
      ];
      const stats = statOf(innerUpper);
      // The machine's side is read once, so that a later change to it is not put down to the server.
      const { original } = latest.get(inner) ?? { original: innerLower && signatureOf(innerLower) };
      snapshot.set(inner, { now: stats && signatureOf(innerUpper, stats), original });
      if (!stats?.isDirectory()) continue;
      const below = isFolder(original) ? innerLower : undefined;
      visit(snapshot, inner, innerUpper, below, below ? hiddenIn(inner, innerUpper, below, stats.ino) : []);
    }
  }

  return () => {
    const snapshot: Snapshot = new Map();
    for (const layer of layers)
      visit(snapshot, toLatin1(layer.path), upperOf(layer, generation), toLatin1(lowerOf(layer)), []);
    const changes = compare(latest, snapshot);
    latest = snapshot;
    return changes;
  };
}
