// A crowd is several scenarios in flight on one server. It saves time, and must change no finding.
import { textOf } from "../judging/reply.js";
import { culpritsAmong, recentOf } from "./blame.js";
import type { Instance, PastScenario } from "./instance.js";
import { runLoop } from "./loop.js";
import { failureOf, outcomeOf, type Scenario, type Trace } from "./scenario.js";

/**
 * Why no more crowds should be sent.
 * - `rate-limit`: the server answered HTTP 429.
 * - `overload`: it crashed or hung, and does not when the same calls go one by one.
 * - `ambiguous`: something came that any of the calls in flight could have caused, such as noise on stdout.
 */
export type Disturbance = "rate-limit" | "overload" | "ambiguous";

export interface Crowd {
  /** Those of the first scenarios, in order. The others must be sent again. */
  traces: Trace[];
  /** Late traces, of this crowd's scenarios or of earlier ones. */
  culprits: Trace[];
  disturbance?: Disturbance;
}

// Long enough for the noise of a discarded crowd to arrive, so that the next call is not blamed for it.
const QUIET_DOWN_MS = 50;

function disturbanceIn({ exchanges }: Trace): Disturbance | undefined {
  for (const { outcome } of exchanges) {
    if (outcome.rateLimited) return "rate-limit";
    if (outcome.noise?.length || outcome.kind === "malformed" || outcome.kind === "unanswered")
      return "ambiguous";
  }
  return undefined;
}

/** Whether the call that fails when `suspects` go one by one is answered once it is sent again to the same process. */
async function recovers(instance: Instance, suspects: readonly PastScenario[]): Promise<boolean> {
  instance.restart();
  for (const { scenario } of suspects) {
    if (!failureOf(await instance.run(scenario))) continue;
    instance.cancelRestart();
    return !failureOf(await instance.run(scenario));
  }
  return false;
}

/** A crash or hang takes all calls in flight with it, so each goes to a fresh server until one fails again. */
async function sortOutFailures(instance: Instance, crowd: readonly Trace[], failed: Trace): Promise<Crowd> {
  const failedAt = performance.now();
  const failure = outcomeOf(failed);
  const suspects = recentOf(instance.history(), failure, failedAt);
  const traces: Trace[] = [];
  for (const trace of crowd) {
    if (failureOf(trace)) instance.restart();
    const alone = failureOf(trace) ? await instance.run(trace.scenario) : trace;
    traces.push(alone);
    if (failureOf(alone)) return { traces, culprits: [] };
  }
  const culprits = await culpritsAmong(instance, suspects, failedAt);
  // A pause at every tenth call repeats as a hang that needs earlier calls does, but is only flaky.
  const mayBePause = failure.kind === "timed-out" && culprits[0]?.circumstance === "needs-earlier-calls";
  if (mayBePause && (await recovers(instance, suspects))) {
    const marked = traces.map((trace) =>
      trace.scenario === failed.scenario ? { ...trace, firstTry: textOf(failure) } : trace,
    );
    return { traces: marked, culprits: [], disturbance: "ambiguous" };
  }
  return { traces, culprits, ...(culprits.length === 0 && { disturbance: "overload" }) };
}

/** Runs `scenarios` with up to `width` in flight, and stops at the first sign that this changes what happens. */
export async function runCrowd(
  instance: Instance,
  scenarios: readonly Scenario[],
  width: number,
): Promise<Crowd> {
  const traces: Trace[] = [];
  let disturbance: Disturbance | undefined;
  let failed: Trace | undefined;
  const shouldStop = (): boolean => disturbance !== undefined || failed !== undefined;
  await runLoop(scenarios, width, shouldStop, async (scenario, index) => {
    const trace = await instance.run(scenario);
    traces[index] = trace;
    if (disturbance !== "rate-limit") disturbance = disturbanceIn(trace) ?? disturbance;
    if (failureOf(trace)) failed ??= trace;
  });
  if (disturbance === undefined)
    return failed ? sortOutFailures(instance, traces, failed) : { traces, culprits: [] };
  await instance.watch(QUIET_DOWN_MS);
  return { traces: [], culprits: [], disturbance };
}
