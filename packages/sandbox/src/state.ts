// Runs in the keeper, which can write nowhere but to the state and the shared folders.
import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  rmSync,
  symlinkSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { basename, join } from "node:path";
import { type FileChange, watchChanges } from "./changes.js";
import { generationFolder, lowerOf, MACHINE, markerOf, upperOf, workOf } from "./keeper-paths.js";
import type { Layer, Layout } from "./layers.js";
import type { Part } from "./parts.js";
import { entryAt, orNothing } from "./paths.js";
import { type PlantedEntry, plant } from "./plant.js";

/** The throw-away state of one sandbox. */
export interface State {
  /** Begins a new generation, and gives its number. */
  reset(): number;
  plant(entries: readonly PlantedEntry[]): void;
  changes(): FileChange[];
}

/** Stands in for an entry of a folder that holds a mount point. Whatever is empty here gets a mount on top. */
function copyEntry(part: Part, copy: string, readOnly: readonly string[]): void {
  if (part.kind === "link") symlinkSync(part.target, copy);
  else if (part.kind !== "file") mkdirSync(copy, "mode" in part ? part.mode : undefined);
  else if (readOnly.includes(part.path)) writeFileSync(copy, "");
  else {
    const original = entryAt(join(MACHINE, part.path));
    if (!original) return;
    copyFileSync(join(MACHINE, part.path), copy);
    utimesSync(copy, original.atime, original.mtime);
  }
}

function makeGeneration(layers: readonly Layer[], generation: number): void {
  for (const layer of layers) {
    mkdirSync(workOf(layer, generation), { recursive: true });
    mkdirSync(upperOf(layer, generation));
    chmodSync(upperOf(layer, generation), layer.mode | 0o700);
  }
}

/** The root folder of a process that runs on this generation. The keeper's /proc has only the sandbox's processes. */
function serverRoot(generation: number): string | undefined {
  return readdirSync("/proc")
    .filter((name) => /^\d+$/.test(name))
    .map((pid) => `/proc/${pid}/root`)
    .find((root) => existsSync(root + markerOf(generation)));
}

export function openState({ layers, readOnly }: Layout): State {
  for (const layer of layers) {
    if (!layer.entries) continue;
    mkdirSync(lowerOf(layer), { recursive: true });
    for (const part of layer.entries) copyEntry(part, join(lowerOf(layer), basename(part.path)), readOnly);
  }
  const planted = new Map<string, PlantedEntry>();
  const earlierGenerations = new Set<number>();
  let generation = 0;
  let takeChanges = (): FileChange[] => [];
  /** What the server had changed before something was planted. */
  let untold: FileChange[] = [];

  return {
    reset() {
      earlierGenerations.add(generation++);
      for (const earlier of earlierGenerations) {
        if (serverRoot(earlier)) continue;
        // It fails for a tree that is too deep to name, which then stays until the sandbox closes.
        orNothing(() => rmSync(generationFolder(earlier), { recursive: true, force: true }));
        earlierGenerations.delete(earlier);
      }
      makeGeneration(layers, generation);
      // An entry fails here only if another has replaced the folder above it, or the machine has changed.
      for (const entry of planted.values()) orNothing(() => plant(entry, layers, generation));
      takeChanges = watchChanges(layers, generation, () => serverRoot(generation));
      takeChanges();
      untold = [];
      return generation;
    },
    plant(entries) {
      untold = untold.concat(takeChanges());
      const root = serverRoot(generation);
      try {
        for (const entry of entries) {
          try {
            plant(entry, layers, generation, root);
          } catch (error) {
            const { code, message } = error as NodeJS.ErrnoException;
            throw new Error(`${entry.path} cannot be planted: ${code ?? message}.`);
          }
          planted.set(entry.path, entry);
        }
      } finally {
        takeChanges();
      }
    },
    changes: () => untold.splice(0).concat(takeChanges()),
  };
}
