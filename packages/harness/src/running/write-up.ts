import { type Finding, isJsonObject, type Json, toPointer } from "@toolshape/core";
import type { Fault } from "../checks/check.js";
import { fingerprintOf, type Sighting } from "../findings/sighting.js";
import { leavesOf } from "../json-walk.js";
import type { RunContext } from "./run-context.js";
import type { Witness, Workbench } from "./workbench.js";

/** One fault at one place, with the cases that show it. */
export interface Entry {
  /** That of the earliest case, or a smaller one. */
  witness: Witness;
  position: number;
  /** Case names by position. */
  cases: Map<number, string>;
}

/** The one property that the plain input lacks, which is then the one at fault. */
function addedProperty(input: Json, plain: Json | undefined): string {
  if (!isJsonObject(input) || !isJsonObject(plain)) return "";
  const added = Object.keys(input).filter((key) => !Object.hasOwn(plain, key));
  return added.length === 1 ? toPointer(added) : "";
}

export function findingOf(
  run: RunContext,
  toolName: string | undefined,
  fault: Fault,
  path: string,
): Finding {
  const { check, severity, message, evidence, remedy, place } = fault;
  const fingerprint = fingerprintOf(fault, toolName, path);
  const reproduce = run.reproduce({ toolName });
  return {
    check,
    severity,
    ...(toolName !== undefined && { toolName }),
    path,
    message,
    cases: [],
    evidence,
    reproduce,
    fingerprint,
    ...(remedy && { remedy }),
    ...(place && { place }),
  };
}

export function sightingOf(
  run: RunContext,
  bench: Workbench,
  { witness: { trial, fault }, position, cases }: Entry,
): Sighting {
  const { redaction } = run;
  const toolName = bench.subject.name;
  const { testCase, outcome, circumstance } = trial;
  const path = fault.path ?? testCase.path;
  const leaves = new Set(leavesOf(testCase.value));
  const sources = bench.sources.some(({ value }) => leaves.has(value)) ? bench.sources : [];
  const needsEarlierCalls = circumstance === "needs-earlier-calls" || circumstance === "unconfirmed";
  const finding: Finding = {
    ...findingOf(run, toolName, fault, path),
    path: fault.path ?? (path || addedProperty(testCase.value, bench.plain?.input)),
    cases: [...cases].sort(([a], [b]) => a - b).map(([, name]) => name),
    input: redaction.input(testCase.value),
    reproduce: run.reproduce({
      toolName,
      caseName: testCase.name,
      providers: [...new Set(sources.map((source) => source.toolName))],
      random: testCase.random,
      wholeRun: needsEarlierCalls,
    }),
    ...(outcome.output && { output: redaction.tail(outcome.output) }),
    ...(needsEarlierCalls && { needsEarlierCalls }),
    ...(sources.length > 0 && {
      valueSources: sources.map((source) => ({ ...source, input: redaction.input(source.input) })),
    }),
  };
  const { extent, cause, sharedCause } = fault;
  return {
    finding,
    extent,
    cause,
    sharedCause,
    position,
    unplaced: path === "" || testCase.random === true,
  };
}
