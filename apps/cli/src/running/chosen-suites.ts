import { matchesWildcard, type Suite } from "@toolshape/core";
import { refuseUsage } from "../arguments/usage-error.js";

export type Suites = ReadonlyMap<string, Suite>;

/** The suites with only the cases that `--case` picks. One that has none left is dropped. */
export function narrowed(suites: Suites, patterns: readonly string[] | undefined): Suites {
  if (!patterns) return suites;
  const chosen = [...suites].flatMap(([path, suite]) => {
    const cases = suite.cases.filter(({ id }) => patterns.some((pattern) => matchesWildcard(pattern, id)));
    return cases.length > 0 ? [[path, { ...suite, cases }] as const] : [];
  });
  if (chosen.length > 0) return new Map(chosen);
  const ids = [...suites.values()].flatMap(({ cases }) => cases.map(({ id }) => id));
  return refuseUsage(
    `No case matches --case ${patterns.join(", ")}.`,
    `The ${suites.size === 1 ? "suite's" : "suites'"} ids are: ${ids.join(", ")}.`,
  );
}
