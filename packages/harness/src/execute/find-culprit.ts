import type { Outcome } from "@toolshape/core";
import type { Instance, PastScenario } from "./instance.js";
import { failureOf, isFailure } from "./scenario.js";

/** Scenarios that bring a fresh server down, and how. The last of them is to blame. */
export interface Reproduction {
  scenarios: readonly PastScenario[];
  outcome: Outcome;
}

/** The longest that a crash or hang is taken to lag behind the reply of the call that caused it. */
export const LONGEST_DELAY_MS = 2000;
const MARGIN_MS = 120;

/** Runs `scenarios` on a fresh server, and waits as long as the failure at `failedAt` took to show. */
async function reproduce(
  instance: Instance,
  scenarios: readonly PastScenario[],
  failedAt: number,
): Promise<Reproduction | undefined> {
  instance.restart();
  for (const [index, { scenario }] of scenarios.entries()) {
    const outcome = failureOf(await instance.run(scenario));
    if (outcome) return { scenarios: scenarios.slice(0, index + 1), outcome };
  }
  const delay = Math.min(LONGEST_DELAY_MS, failedAt - (scenarios.at(-1)?.endedAt ?? failedAt));
  const outcome = await instance.watch(delay + MARGIN_MS);
  return isFailure(outcome) ? { scenarios, outcome } : undefined;
}

/** Halves a reproduction for as long as one half is enough, the earlier half first. */
async function narrow(instance: Instance, whole: Reproduction, failedAt: number): Promise<Reproduction> {
  const { scenarios } = whole;
  if (scenarios.length === 1) return whole;
  const middle = Math.floor(scenarios.length / 2);
  const half =
    (await reproduce(instance, scenarios.slice(0, middle), failedAt)) ??
    (await reproduce(instance, scenarios.slice(middle), failedAt));
  return half ? narrow(instance, half, failedAt) : whole;
}

/** The fewest of `suspects`, in a row, that bring a fresh server down. */
export async function findCulprit(
  instance: Instance,
  suspects: readonly PastScenario[],
  failedAt: number,
): Promise<Reproduction | undefined> {
  const whole = await reproduce(instance, suspects, failedAt);
  return whole && narrow(instance, whole, failedAt);
}
