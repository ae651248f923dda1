import { type Case, type CheckName, type Json, valueAt } from "@toolshape/core";
import { smallerValues } from "@toolshape/generator";
import type { Fault } from "../checks/check.js";
import { type Leaf, leavesOf, mapLeaves, placeOf } from "../json-walk.js";
import { pathOf } from "../judging/slip.js";
import { namesSomething } from "../planning/held-back.js";
import type { Examined, Workbench } from "./workbench.js";

export interface Witness extends Examined {
  fault: Fault;
}

interface Effort {
  attempts: number;
  /** Each success of a crash costs a restart, and each success of a hang a timeout. */
  successes: number;
}

const USUAL_EFFORT: Effort = { attempts: 400, successes: 200 };
const EFFORT: Partial<Record<CheckName, Effort>> = {
  crash: { attempts: 100, successes: 12 },
  hang: { attempts: 20, successes: 2 },
};
const NOT_SHRUNK: ReadonlySet<CheckName> = new Set(["tolerated", "stdout-noise", "meaning-changed"]);
const MOST_SKIPPED = 5000;
const SIDE_BY_SIDE = 16;

// Cut anywhere, a path could become its own parent, and a name under `.invalid` a real host.
const PATH_OR_ADDRESS = /[./\\:@]/;

function namesIn(input: Json): Leaf[] {
  const names: Leaf[] = [];
  mapLeaves(input, (leaf, key) => namesSomething(key) && names.push(leaf));
  return names;
}

function createGuard(
  bench: Workbench,
  { value, path, payload }: Case,
): (current: Json, candidate: Json) => boolean {
  const { subject, sources } = bench;
  const carried = payload === undefined ? [] : leavesOf(valueAt(value, path));
  // A real id, made smaller, would name something else of the user's.
  const known = new Set<Leaf>([
    ...(subject.role && subject.role !== "reads" ? namesIn(value) : []),
    ...carried,
    ...leavesOf([...subject.examples]),
    ...sources.map((source) => source.value),
  ]);
  const mustStayWhole = (leaf: Leaf): boolean =>
    known.has(leaf) || (typeof leaf === "string" && PATH_OR_ADDRESS.test(leaf));
  const labelOf = (input: Json): string =>
    [
      ...new Set(
        subject.violationsOf(input).map((violation) => `${violation.keyword} ${placeOf(pathOf(violation))}`),
      ),
    ]
      .sort()
      .join();
  const label = labelOf(value);

  return (current, candidate) => {
    const [before, after] = [leavesOf(current), leavesOf(candidate)];
    const count = (leaves: Leaf[], leaf: Leaf): number => leaves.filter((each) => each === leaf).length;
    const altersLeaf = before.length === after.length;
    if (
      altersLeaf &&
      [...new Set(before)].some((leaf) => mustStayWhole(leaf) && count(after, leaf) < count(before, leaf))
    )
      return false;
    if (
      payload !== undefined &&
      JSON.stringify(valueAt(candidate, path)) !== JSON.stringify(valueAt(value, path))
    )
      return false;
    return labelOf(candidate) === label;
  };
}

/** A fault that shows late, or whatever the input, cannot tell one smaller input from another. */
export function isWorthShrinking({
  trial: { circumstance, outcome, input, testCase },
  fault,
}: Witness): boolean {
  const isOfLoading = outcome.kind === "crashed" && outcome.loading;
  const isExample = testCase.name.startsWith("valid-example-") && fault.check === "rejected-valid";
  return !circumstance && !isOfLoading && !isExample && input !== undefined && !NOT_SHRUNK.has(fault.check);
}

/** Cuts a witness's input down for as long as the same check fires for the same cause, under the same label. */
export async function shrink(bench: Workbench, witness: Witness, capacity: number): Promise<Witness> {
  const { check, cause, severity } = witness.fault;
  const { testCase } = witness.trial;
  const mayTry = createGuard(bench, testCase);
  const width = check in EFFORT ? 1 : Math.min(capacity, SIDE_BY_SIDE);
  let { attempts, successes } = EFFORT[check] ?? USUAL_EFFORT;
  let skips = MOST_SKIPPED;
  const tried = new Set<string>();

  async function stillShows(value: Json): Promise<Witness | undefined> {
    const examined = await bench.attempt({ ...testCase, value }, { atFaceValue: true });
    // A smaller input that hangs instead has cost as much as a whole search may.
    if (examined.trial.outcome.kind === "timed-out" && check !== "hang") attempts = 0;
    const fault = examined.faults.find(
      (each) => each.check === check && each.cause === cause && each.severity === severity,
    );
    return fault && { ...examined, fault };
  }

  async function smallerThan(current: Json): Promise<Witness | undefined> {
    let batch: Json[] = [];
    const firstOfBatch = async (): Promise<Witness | undefined> => {
      const found = await Promise.all(batch.map(stillShows));
      batch = [];
      return found.find((each) => each !== undefined);
    };
    for (const candidate of smallerValues(current)) {
      if (attempts <= 0 || skips-- <= 0) break;
      const text = JSON.stringify(candidate);
      if (tried.has(text) || !mayTry(current, candidate)) continue;
      tried.add(text);
      attempts -= 1 / width;
      const found = batch.push(candidate) === width ? await firstOfBatch() : undefined;
      if (found) return found;
    }
    return firstOfBatch();
  }

  let smallest = witness;
  while (successes-- > 0) {
    const smaller = await smallerThan(smallest.trial.testCase.value);
    if (!smaller) break;
    smallest = smaller;
  }
  return smallest;
}
