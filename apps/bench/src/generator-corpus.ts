import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Json, Tool } from "@toolshape/core";

/** The input schemas in a folder of `tools/list` results. */
export function readCorpus(folder: string): Json[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => name.endsWith(".json"))
    .sort()
    .flatMap((name): Tool[] => JSON.parse(readFileSync(join(folder, name), "utf8")).tools ?? [])
    .map(({ inputSchema }) => inputSchema);
}
