import type { Case, Reach, Result } from "@toolshape/core";
import { leavesOf } from "../json-walk.js";

export type Constraint = { path: string; keyword: string };

const keyOf = ({ path, keyword }: Pick<Case, "path" | "keyword">): string => `${keyword} ${path}`;

export function constraintsOf(cases: readonly Case[]): Constraint[] {
  const constraints = cases.flatMap(({ path, keyword, random }) =>
    keyword === undefined || random ? [] : { path, keyword },
  );
  return [...new Map(constraints.map((constraint) => [keyOf(constraint), constraint])).values()];
}

const holdsInheritedKey = ({ value }: Result): boolean =>
  leavesOf(value).some((leaf) => leaf in Object.prototype);

export function reachOf(constraints: readonly Constraint[], results: readonly Result[]): Reach {
  const valid = results.filter(({ category }) => category !== "invalid");
  const accepted = valid.filter(({ classification }) => classification === "success");
  // A lookup in a plain object finds `constructor`, and has still let no real value in.
  const validAccepted = accepted.every(holdsInheritedKey) ? 0 : accepted.length;
  // A tool that rejects everything has not shown that it checks any one constraint.
  const answered = new Set(validAccepted === 0 ? [] : results.map(keyOf));
  return {
    validSent: valid.length,
    validAccepted,
    constraints: constraints.map((constraint) => ({
      ...constraint,
      exercised: answered.has(keyOf(constraint)),
    })),
  };
}
