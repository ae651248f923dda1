import type { CheckName, Json } from "@toolshape/core";
import { smallerValues } from "@toolshape/generator";
import { shrinkGuard } from "./shrink-guard.js";
import type { Witness, Workbench } from "./workbench.js";

interface Effort {
  attempts: number;
  /** Each success of a crash costs a restart, and each success of a hang a timeout. */
  successes: number;
}

const USUAL_EFFORT: Effort = { attempts: 400, successes: 200 };
const EFFORT: Partial<Record<CheckName, Effort>> = {
  crash: { attempts: 200, successes: 40 },
  hang: { attempts: 20, successes: 2 },
};
const NOT_SHRUNK: ReadonlySet<CheckName> = new Set(["tolerated", "stdout-noise", "meaning-changed"]);
const MOST_SKIPPED = 5000;
const SIDE_BY_SIDE = 16;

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
  const mayTry = shrinkGuard(bench, witness);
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
