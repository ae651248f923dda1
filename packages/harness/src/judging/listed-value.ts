import { leavesOf } from "../json-walk.js";
import { SQL_SYNTAX_ERROR } from "../wording/sql-errors.js";
import { bothEnds, lineAround } from "./runtime-fault.js";
import { succeeded, type Trial } from "./trial.js";

/** The line of an engine's error, if what broke the statement is a value that the server itself gave. */
export function engineErrorOnListedValue(
  text: string,
  { testCase, input, trace }: Trial,
  plain: Trial | undefined,
): string | undefined {
  const searched = bothEnds(text);
  const match = testCase.category === "invalid" ? null : SQL_SYNTAX_ERROR.exec(searched);
  if (!match) return undefined;
  const given = new Set(
    trace.scenario.steps.flat().flatMap(({ bind = [] }) => bind.map(({ value }) => value)),
  );
  const working = new Set(succeeded(plain) ? leavesOf(plain?.input) : []);
  const suspects = leavesOf(input).filter((leaf) => !working.has(leaf));
  const listed = suspects.filter((leaf) => given.has(leaf));
  const isAlone = suspects.every(
    (leaf) => given.has(leaf) || (typeof leaf === "number" && !succeeded(plain)),
  );
  const isBlamed = listed.some((leaf) => isAlone || searched.includes(`"${leaf}"`));
  return isBlamed ? lineAround(searched, match.index) : undefined;
}
