import type { FileChange } from "./changes.js";
import type { Layout } from "./layers.js";
import type { PlantedEntry } from "./plant.js";

/** What the keeper can be asked. It replies in order. */
export interface Requests {
  open(layout: Layout): void;
  reset(): number;
  plant(entries: readonly PlantedEntry[]): void;
  changes(): FileChange[];
}

export type Request = {
  [Name in keyof Requests]: { name: Name; args: Parameters<Requests[Name]> };
}[keyof Requests];

export type KeeperMessage =
  /** Comes with the listening socket. */
  | { kind: "listening"; port: number }
  | { kind: "result"; value: unknown }
  | { kind: "error"; message: string };
