import { constants } from "node:fs";
import { dirname } from "node:path";
import { type MountPoints, type Part, partsOf } from "./parts.js";
import { allows, entryAt, isWithin, upwardsFrom } from "./paths.js";

/** One writable overlay. */
export interface Layer {
  /** Tells its folders in the state from those of other layers. */
  id: number;
  path: string;
  mode: number;
  /** For a folder that holds a mount point: its entries. A copy of them is overlaid in its place. */
  entries?: Part[];
}

export interface Layout {
  /** Each comes before those inside it. */
  layers: Layer[];
  /** What stays read-only although it lies in a layer. */
  readOnly: string[];
}

const LARGEST_COPY = 16 * 2 ** 20;

/** Whether a part of a folder that holds a mount point is shown as it is, rather than copied or overlaid. */
export const staysReadOnly = (part: Part): boolean =>
  part.kind === "bound" ||
  (part.kind === "file" && (part.size > LARGEST_COPY || !allows(part.path, constants.R_OK)));

/** The layer that takes writes to `path`. */
export const layerOf = (layers: readonly Layer[], path: string): Layer | undefined =>
  layers.findLast((layer) => isWithin(path, layer.path));

/** A write copies the folders above it into the layer, and only the user's own can be copied. */
function canWriteThrough(layer: Layer, folder: string): boolean {
  // The folders in one that was taken apart are not part of its overlay.
  if (layer.entries) return folder === layer.path;
  const between = upwardsFrom(folder).filter((each) => !isWithin(layer.path, each));
  return between
    .map(entryAt)
    .every((entry) => entry?.uid === process.getuid?.() && entry?.gid === process.getgid?.());
}

/** The overlays for the writable folders. Nested folders share one where they can, so that a rename between them works. */
export function layoutOf(writable: readonly string[], mountPoints: MountPoints): Layout {
  const layers: Layer[] = [];
  const readOnly: string[] = [];
  for (const folder of writable) {
    const outer = layerOf(layers, folder);
    if (outer && canWriteThrough(outer, folder)) continue;
    const parts = partsOf(folder, mountPoints, writable);
    for (const part of parts) {
      if (staysReadOnly(part)) readOnly.push(part.path);
      if (part.kind !== "whole" && part.kind !== "split") continue;
      const entries =
        part.kind === "split"
          ? parts.filter((each) => each !== part && dirname(each.path) === part.path)
          : undefined;
      layers.push({ id: layers.length, path: part.path, mode: part.mode, entries });
    }
  }
  return { layers, readOnly };
}
