import { type Determinism, maskText, type RunDifference, type RunTrace } from "@toolshape/core";
import type { DiffOptions } from "./diff-json.js";
import { type IgnoreProgress, isIgnored, startIgnoring } from "./ignore-pattern.js";
import { mismatches, type Pair } from "./mismatches.js";
import { printable } from "./printable.js";

/** Options of `compareRuns`. */
export interface CompareOptions extends DiffOptions {
  /** Whether state was reset before each run. Default: false. */
  reset?: boolean;
  /** Values to mask wherever they occur, beside those that look secret. Default: none. */
  secrets?: readonly string[];
}

type TracedCase = RunTrace["cases"][number];
type Subject = Pick<RunDifference, "caseId" | "caseName" | "toolName">;
type Detail = Omit<RunDifference, keyof Subject>;

const MOST_LISTED_PER_CASE = 10;
const NOT_RUN = "notRun";
const TOOL_LIST: Subject = { caseId: "tools/list", caseName: "tools/list" };

function matchCases(first: RunTrace, second: RunTrace): [TracedCase, TracedCase][] {
  const pairs = new Map<string, [TracedCase, TracedCase]>();
  for (const one of first.cases) pairs.set(one.caseId, [one, { ...one, status: NOT_RUN }]);
  for (const other of second.cases) {
    pairs.set(other.caseId, [pairs.get(other.caseId)?.[0] ?? { ...other, status: NOT_RUN }, other]);
  }
  return [...pairs.values()];
}

function statusDifference(one: TracedCase, other: TracedCase): Detail[] {
  return one.status === other.status
    ? []
    : [{ kind: "status", firstValue: one.status, secondValue: other.status }];
}

function assertionDifferences(one: TracedCase, other: TracedCase): Detail[] {
  const [first, second] = [{ assertions: one.assertions ?? [] }, { assertions: other.assertions ?? [] }];
  return Array.from(mismatches(first, second, startIgnoring()), (pair) => ({
    kind: "assertion",
    ...printable(pair, []),
  }));
}

/** The first place where the lists part: one moved tool shifts all the rest. */
function toolOrderMismatch(first: RunTrace, second: RunTrace, ignoring: IgnoreProgress): Pair[] {
  if (first.toolNames === undefined || second.toolNames === undefined) return [];
  const [pair] = mismatches({ tools: first.toolNames }, { tools: second.toolNames }, ignoring);
  return pair === undefined ? [] : [pair];
}

/**
 * Compares two runs, case by case. The conclusion rests on the values as they came; those in `differences` are masked
 * and shortened. A case lists at most ten differences in its response, and `unlisted` counts the rest.
 */
export function compareRuns(
  first: RunTrace,
  second: RunTrace,
  options: CompareOptions = {},
): Determinism & { unlisted?: number } {
  const { reset = false, ignorePaths = [], secrets = [] } = options;
  const ignoring = startIgnoring(ignorePaths);
  const differences: RunDifference[] = [];
  let [ignored, unlisted] = [0, 0];

  const list = ({ caseId, caseName, toolName }: Subject, details: readonly Detail[]): void => {
    for (const detail of details) {
      differences.push({
        caseId: maskText(caseId, secrets),
        caseName: maskText(caseName, secrets),
        ...(toolName !== undefined && { toolName: maskText(toolName, secrets) }),
        ...detail,
      });
    }
  };
  const responseDifferences = (pairs: Iterable<Pair>): Detail[] => {
    const details: Detail[] = [];
    for (const pair of pairs) {
      if (isIgnored(pair.ignoring)) ignored += 1;
      else if (details.length === MOST_LISTED_PER_CASE) unlisted += 1;
      else {
        const { path, ...values } = printable(pair, secrets);
        details.push({ kind: "response", ...(path !== "" && { path }), ...values });
      }
    }
    return details;
  };

  list(TOOL_LIST, responseDifferences(toolOrderMismatch(first, second, ignoring)));
  const matched = matchCases(first, second);
  const compared = matched.filter((pair) => pair.some(({ status }) => status !== NOT_RUN));
  for (const [one, other] of compared) {
    list(one, statusDifference(one, other));
    if (one.status === NOT_RUN || other.status === NOT_RUN) continue;
    list(one, assertionDifferences(one, other));
    list(one, responseDifferences(mismatches(one.response, other.response, ignoring)));
  }

  const whenEqual = reset ? "deterministic" : "consistentWithoutReset";
  return {
    compared: compared.length,
    skipped: matched.length - compared.length,
    ...(ignorePaths.length > 0 && { ignored }),
    ...(unlisted > 0 && { unlisted }),
    differences,
    conclusion: differences.length > 0 ? "nondeterministic" : whenEqual,
  };
}
