import { resolve } from "node:path";
import { type Suite, ToolshapeError } from "@toolshape/core";
import { readDocument } from "@toolshape/files";
import { parseSuite } from "@toolshape/suite";

/** Each suite by its path, once however often it is named. The error lists the mistakes of all the files. */
export async function readSuites(paths: readonly string[]): Promise<Map<string, Suite>> {
  const suites = new Map<string, Suite>();
  const errors: ToolshapeError[] = [];
  const isFirst = (path: string, index: number): boolean =>
    paths.findIndex((other) => resolve(other) === resolve(path)) === index;
  for (const path of paths.filter(isFirst)) {
    try {
      suites.set(path, parseSuite(await readDocument(path, "suite"), path));
    } catch (error) {
      if (!(error instanceof ToolshapeError)) throw error;
      errors.push(error);
    }
  }
  const [first] = errors;
  if (!first) return suites;
  const lines = (key: "message" | "hint"): string =>
    [...new Set(errors.map((error) => error[key]))].join("\n");
  throw new ToolshapeError(first.code, lines("message"), lines("hint"));
}
