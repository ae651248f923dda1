// Where things lie for the keeper. All are under /dev, which a server's own /dev covers.
import { join } from "node:path";
import type { Layer } from "./layers.js";

/** The machine's files, read-only. */
export const MACHINE = "/dev/machine";
/** A file system in memory, which only the keeper's mount namespace has, and which ends with it. */
export const STATE = "/dev/state";

export const sharedSource = (index: number): string => `/dev/shared/${index}`;

/** Each reset begins a new generation of the state. */
export const generationFolder = (generation: number): string => `${STATE}/${generation}`;

export const lowerOf = ({ id, path, entries }: Layer): string =>
  entries ? `${STATE}/copies/${id}` : join(MACHINE, path);
export const upperOf = ({ id }: Layer, generation: number): string =>
  `${generationFolder(generation)}/upper-${id}`;
export const workOf = ({ id }: Layer, generation: number): string =>
  `${generationFolder(generation)}/work-${id}`;

/** An empty folder in a server's own /dev, by which the keeper tells which generation it runs on. */
export const markerOf = (generation: number): string => `/dev/.sandbox-${generation}`;
