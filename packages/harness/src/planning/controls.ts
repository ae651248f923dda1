import { type Case, valueAt } from "@toolshape/core";

/** The few of a tool's cases that serve as controls, whichever cases the run reports on. */
export interface Controls {
  /** Plainly invalid inputs, for different properties where there are several. */
  invalid: readonly Case[];
  /** Valid inputs with other values at a place. */
  validAt(path: string): readonly Case[];
}

const MOST_INVALID = 2;
const MOST_VALID = 2;
// An invalid member of an enum may fall back on any of the valid ones.
const MOST_MEMBERS = 8;

const depthOf = ({ path }: Case): number => path.split("/").length;

/** Text, true or null for another type is often converted, so those show nothing of how a tool refuses. */
function isPlainlyInvalid({ origin, schemaValid, keyword, value, path }: Case): boolean {
  if (origin !== "constraint" || schemaValid || path === "") return false;
  const part = valueAt(value, path);
  if (keyword !== "type") return keyword === "enum";
  return typeof part === "string" ? /^[a-z ]{6,}$/.test(part) : part !== null && typeof part !== "boolean";
}

/** An empty text often gets a reply of its own, so it says little about the other values. */
function isOrdinary({ category, random, value, path }: Case): boolean {
  const part = valueAt(value, path);
  return category !== "invalid" && !random && (typeof part !== "string" || part.trim() !== "");
}

export function controlsAmong(cases: readonly Case[]): Controls {
  const invalid = cases.filter(isPlainlyInvalid).sort((a, b) => depthOf(a) - depthOf(b));
  const ofOtherProperties = invalid.filter(({ path }) => path !== invalid[0]?.path);
  const valid = new Map<string, Case[]>();
  for (const testCase of cases.filter(isOrdinary)) {
    const atPath = valid.get(testCase.path) ?? [];
    if (atPath.length < (testCase.origin === "member" ? MOST_MEMBERS : MOST_VALID)) atPath.push(testCase);
    valid.set(testCase.path, atPath);
  }
  return {
    invalid: [...new Set([...invalid.slice(0, 1), ...ofOtherProperties, ...invalid])].slice(0, MOST_INVALID),
    validAt: (path) => valid.get(path) ?? [],
  };
}
