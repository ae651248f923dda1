// After a server has crashed or hung, finds out by experiment which scenario did it.

import type { Outcome } from "@toolshape/core";
import { textOf } from "../judging/reply.js";
import { findCulprit, LONGEST_DELAY_MS } from "./find-culprit.js";
import type { Instance, PastScenario } from "./instance.js";
import {
  type Circumstance,
  failureOf,
  isFailure,
  outcomeOf,
  type Scenario,
  type Trace,
  toolOf,
  traceOf,
} from "./scenario.js";

/** A failed scenario's own trace, and the late traces of the earlier scenarios that are to blame instead. */
export interface Diagnosis {
  trace: Trace;
  culprits: Trace[];
}

// Each search costs about ten restarts.
const MOST_CULPRITS_AT_ONCE = 3;

function lateFailure(scenario: Scenario, outcome: Outcome, circumstance: Circumstance): Trace {
  return traceOf(scenario, { lateFaults: [{ kind: "failure", outcome }], circumstance });
}

/** A late trace for each of `suspects` that fails a fresh server. */
export async function culpritsAmong(
  instance: Instance,
  suspects: readonly PastScenario[],
  failedAt: number,
): Promise<Trace[]> {
  const culprits: Trace[] = [];
  for (let rest = suspects; rest.length > 0 && culprits.length < MOST_CULPRITS_AT_ONCE; ) {
    const { scenarios = [], outcome } = (await findCulprit(instance, rest, failedAt)) ?? {};
    const culprit = scenarios.at(-1);
    if (!culprit || !outcome) break;
    const isAlone = scenarios.length === 1;
    culprits.push(lateFailure(culprit.scenario, outcome, isAlone ? "after-reply" : "needs-earlier-calls"));
    // Calls that were answered before the first failure showed may each have had one coming.
    rest = isAlone ? rest.slice(rest.indexOf(culprit) + 1) : [];
  }
  return culprits;
}

/** The scenarios that ended late enough for a failure at `failedAt` to be their late one. */
export function recentOf(
  history: readonly PastScenario[],
  failure: Outcome,
  failedAt: number,
): PastScenario[] {
  const began = failedAt - (failure.kind === "timed-out" ? failure.timeoutMs : 0);
  return history.filter(({ endedAt }) => endedAt >= began - LONGEST_DELAY_MS);
}

/** Tries the recent scenarios first, since the whole history may hold thousands of slow calls or of writes. */
async function culpritsIn(
  instance: Instance,
  history: readonly PastScenario[],
  failure: Outcome,
  failedAt: number,
): Promise<Trace[]> {
  const recent = recentOf(history, failure, failedAt);
  const culprits = await culpritsAmong(instance, recent, failedAt);
  return culprits.length > 0 || recent.length === history.length
    ? culprits
    : culpritsAmong(instance, history, failedAt);
}

/** @param searchesHistory False where the tool is known to fail only in sequence, which saves the search. */
export async function diagnose(
  instance: Instance,
  failed: Trace,
  searchesHistory: boolean,
): Promise<Diagnosis> {
  const { scenario } = failed;
  const failure = outcomeOf(failed);
  const [history, failedAt] = [instance.history(), performance.now()];
  const verdict = (trace: Trace, circumstance?: Circumstance): Diagnosis => ({
    trace: { ...trace, circumstance },
    culprits: [],
  });
  const firstTry = textOf(failure);

  if (failure.kind === "timed-out") {
    // If the same process now answers the same call, neither the call nor those before it are at fault.
    instance.cancelRestart();
    const again = await instance.run(scenario);
    // A server, or one of its tools, may take its time over its first call.
    const isWarmUp = history.filter((past) => toolOf(past.scenario) === toolOf(scenario)).length === 1;
    if (!failureOf(again)) return verdict(isWarmUp ? again : { ...again, firstTry });
  }
  if (history.length === 1) return verdict(failed);
  const alone = await instance.run(scenario);
  if (failureOf(alone)) return verdict(alone);
  if (outcomeOf(alone).kind === "unanswered") return verdict(failed, "unconfirmed");
  if (!searchesHistory) return verdict(failed, "needs-earlier-calls");

  const culprits = await culpritsIn(instance, history, failure, failedAt);
  if (culprits.length > 0) {
    return {
      trace: culprits.find((culprit) => culprit.scenario === scenario) ?? alone,
      culprits: culprits.filter((culprit) => culprit.scenario !== scenario),
    };
  }
  // A death was seen, even if it does not repeat. A slow spell may be the machine's doing.
  return failure.kind === "crashed" ? verdict(failed, "unconfirmed") : verdict({ ...alone, firstTry });
}

/** Watches a server for `waitMs` after its last reply, and gives a late trace for whatever shows. */
export async function watchForLateFaults(instance: Instance, waitMs: number): Promise<Trace[]> {
  const history = instance.history();
  const last = history.at(-1)?.scenario;
  if (!last) return [];
  const { noise: lines = [], ...outcome } = await instance.watch(waitMs);
  const noise = lines.length > 0 ? [traceOf(last, { lateFaults: [{ kind: "noise", lines }] })] : [];
  if (!isFailure(outcome)) return noise;
  if (history.length === 1) return [...noise, lateFailure(last, outcome, "after-reply")];
  const culprits = await culpritsIn(instance, history, outcome, performance.now());
  const isUnexplained = culprits.length === 0 && outcome.kind === "crashed";
  return [...noise, ...(isUnexplained ? [lateFailure(last, outcome, "unconfirmed")] : culprits)];
}
