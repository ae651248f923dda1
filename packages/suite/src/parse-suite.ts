import { isJsonObject, type Json, type Suite, ToolshapeError, valueAt } from "@toolshape/core";
import { locate } from "./location.js";
import { type Problem, quote } from "./problem.js";
import { compileProblems, keywordProblems } from "./schema-problems.js";
import { shapeProblems } from "./shape-problems.js";

const DEEPEST_LEVEL = 256;

function isTooDeep(value: Json, levelsLeft: number): boolean {
  if (typeof value !== "object" || value === null) return false;
  return levelsLeft === 0 || Object.values(value).some((child) => isTooDeep(child, levelsLeft - 1));
}

/** The pointer of each item of the array at `pointer`. */
function itemsAt(file: Json, pointer: string): string[] {
  const list = valueAt(file, pointer);
  return Array.isArray(list) ? list.map((_, index) => `${pointer}/${index}`) : [];
}

function duplicateIds(file: Json): Problem[] {
  const firstUse = new Map<string, string>();
  return itemsAt(file, "/cases").flatMap((pointer) => {
    const id = valueAt(file, `${pointer}/id`);
    if (typeof id !== "string") return [];
    const earlier = firstUse.get(id);
    firstUse.set(id, earlier ?? pointer);
    if (earlier === undefined) return [];
    return [
      { pointer: `${pointer}/id`, message: `${quote(id)} is already the id of ${locate(file, earlier)}` },
    ];
  });
}

function schemaProblems(file: Json, inShape: readonly Problem[]): Problem[] {
  return itemsAt(file, "/cases")
    .flatMap((pointer) => itemsAt(file, `${pointer}/assertions`))
    .flatMap((assertion) => {
      const pointer = `${assertion}/schema`;
      const schema = valueAt(file, pointer);
      if (!isJsonObject(schema)) return [];
      const problems = keywordProblems(schema, pointer);
      const isSound = problems.length === 0 && !inShape.some((other) => other.pointer.startsWith(pointer));
      return isSound ? compileProblems(schema, pointer) : problems;
    });
}

function problemsIn(file: Json): Problem[] {
  if (isTooDeep(file, DEEPEST_LEVEL))
    return [{ pointer: "", message: `nests deeper than ${DEEPEST_LEVEL} levels` }];
  const inShape = shapeProblems(file);
  const caseIndex = ({ pointer }: Problem): number => Number(/^\/cases\/(\d+)/.exec(pointer)?.[1] ?? -1);
  return [...inShape, ...duplicateIds(file), ...schemaProblems(file, inShape)].sort(
    (a, b) => caseIndex(a) - caseIndex(b),
  );
}

/** Checks the content of a suite file. The ToolshapeError for a bad one names `source` and lists every mistake. */
export function parseSuite(value: unknown, source: string): Suite {
  const file = value as Json;
  const version = valueAt(file, "/schemaVersion");
  if (Number.isInteger(version) && Number(version) > 1) {
    throw new ToolshapeError(
      "bad-suite",
      `${source} has schemaVersion ${version}, and this toolshape reads version 1.`,
      "Upgrade toolshape, or write the suite for schemaVersion 1.",
    );
  }
  const lines = new Set(
    problemsIn(file).map(({ pointer, message }) => `  ${locate(file, pointer) || "the file"}: ${message}`),
  );
  if (lines.size === 0) return value as Suite;
  throw new ToolshapeError(
    "bad-suite",
    [`${source} has ${lines.size === 1 ? "an error" : `${lines.size} errors`}:`, ...lines].join("\n"),
    "Mend the file, or start a new one with: toolshape generate --suite -- <server command>",
  );
}
