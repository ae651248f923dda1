// Runs in the keeper.
import { chmodSync, mkdirSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { lowerOf, upperOf } from "./keeper-paths.js";
import { type Layer, layerOf } from "./layers.js";
import { entryAt } from "./paths.js";

/** `path` is absolute, as the server sees it. Missing folders above it are made. */
export type PlantedEntry =
  | { kind: "file"; path: string; content: string | Uint8Array }
  | { kind: "folder"; path: string }
  | { kind: "link"; path: string; target: string };

/** Makes the folder `path` under `top`, with the mode that it has under `lower`. Never goes through a link. */
function makeFolder(top: string, lower: string, path: string): void {
  const present = entryAt(join(top, path));
  if (present?.isDirectory()) return;
  const original = entryAt(join(lower, path));
  // An overlay records a removal as a character device.
  if (present?.isCharacterDevice()) rmSync(join(top, path));
  else if (present || (original && !original.isDirectory())) throw new Error(`${path} is not a folder`);
  mkdirSync(join(top, path));
  if (original?.isDirectory()) chmodSync(join(top, path), original.mode);
}

/**
 * Writes one entry into a generation of the state.
 * @param serverRoot The root folder of a running server, whose overlay would not notice a write behind its back.
 */
export function plant(
  entry: PlantedEntry,
  layers: readonly Layer[],
  generation: number,
  serverRoot?: string,
): void {
  const layer = layerOf(layers, entry.path);
  if (!layer) throw new Error("its file system cannot be overlaid");
  const top = serverRoot === undefined ? upperOf(layer, generation) : join(serverRoot, layer.path);
  const names = relative(layer.path, entry.path).split("/");
  const folders = entry.kind === "folder" ? names : names.slice(0, -1);
  for (const index of folders.keys()) makeFolder(top, lowerOf(layer), join(...names.slice(0, index + 1)));
  if (entry.kind === "folder") return;

  const file = join(top, ...names);
  if ([file, join(lowerOf(layer), ...names)].some((path) => entryAt(path)?.isDirectory()))
    throw new Error("it is a folder");
  rmSync(file, { force: true });
  if (entry.kind === "link") symlinkSync(entry.target, file);
  else writeFileSync(file, entry.content, { flag: "wx" });
}
