import { setTimeout as sleep } from "node:timers/promises";
import { type Call, type Outcome, type Target, ToolshapeError } from "@toolshape/core";
import type { Copy } from "../state/copies.js";
import { createBindings } from "./bindings.js";
import {
  type Exchange,
  isFailure,
  isOwn,
  type Scenario,
  type Step,
  type Trace,
  traceOf,
} from "./scenario.js";

/** A scenario that an instance has run. */
export interface PastScenario {
  scenario: Scenario;
  endedAt: number;
}

/** One running copy of the code under test. After a crash or hang, its next scenario starts it afresh. */
export interface Instance {
  /** Takes what happens as it comes: nothing is repeated or confirmed. */
  run(scenario: Scenario): Promise<Trace>;
  /** Watches a server for `waitMs`. The outcome is a failure if it dies or stops answering. */
  watch(waitMs: number): Promise<Outcome>;
  /** Makes the next scenario start the server afresh. */
  restart(): void;
  /** Keeps a server running that has missed a deadline, to see whether it recovers. */
  cancelRestart(): void;
  /** The scenarios since a server's last start, a failed one included. */
  history(): PastScenario[];
  /** Why the server could not be started again. */
  lost(): string | undefined;
}

export interface InstanceOptions extends Pick<Copy, "changes"> {
  signal?: AbortSignal;
  /** Whether the values in the scenarios to come are from an earlier start of the server. Default: false. */
  stale?: boolean;
  onSend?(isOwn: boolean): void;
  /** The calls to make after each restart. Default: none. */
  setUp?: readonly Step[];
}

const LONGEST_HISTORY = 4000;
const LIVENESS_TIMEOUT_MS = 5000;
const WATCH_STEP_MS = 50;

/** @param target A server must have been started. */
export function createInstance(
  target: Target,
  { signal, stale = false, setUp = [], changes, onSend }: InstanceOptions,
): Instance {
  const server = target.kind === "server" ? target : undefined;
  const bindings = createBindings(call);
  const sent = new WeakSet<Scenario>();
  let history: PastScenario[] = [];
  let needsRestart = false;
  let starting: Promise<void> | undefined;
  let lost: string | undefined;
  if (stale) bindings.forget();

  const isHalted = (): boolean => signal?.aborted === true || lost !== undefined;

  function call(request: Call): Promise<Outcome> {
    if (!isHalted()) return target.call(request);
    return Promise.resolve({ kind: "unanswered", reason: lost ?? "the run has ended" });
  }

  async function startAfresh(steps: readonly Step[]): Promise<void> {
    needsRestart = false;
    history = [];
    bindings.forget();
    // How often a server is restarted depends on what is found.
    onSend?.(true);
    try {
      await server?.start();
    } catch (error) {
      if (!(error instanceof ToolshapeError)) throw error;
      if (!signal?.aborted) lost = error.message;
    }
    for (const step of steps) {
      // The scenario to come must not be blamed for this.
      if (isFailure((await exchange(step)).outcome))
        return startAfresh(steps.filter((other) => other !== step));
    }
    if (steps.length > 0 && !isHalted()) await changes?.();
    starting = undefined;
  }

  async function exchange(step: Step): Promise<Exchange> {
    const bound = step.bind?.length ? await bindings.bind(step.call, step.bind) : step.call;
    const began = performance.now();
    const outcome = await call(bound);
    const ms = performance.now() - began;
    if (step.renews) bindings.renew(step.renews, outcome);
    return { call: bound, outcome, ms };
  }

  async function run(scenario: Scenario): Promise<Trace> {
    if (needsRestart && !isHalted()) starting = startAfresh(setUp);
    if (starting) await starting;
    // A scenario is sent a second time only to confirm what it showed.
    onSend?.(isOwn(scenario) || sent.has(scenario));
    if (onSend) sent.add(scenario);
    const past = { scenario, endedAt: Number.POSITIVE_INFINITY };
    // A handler gives each call the outcome that it would get alone, so its past does not matter.
    if (server && history.push(past) > 2 * LONGEST_HISTORY) history = history.slice(-LONGEST_HISTORY);
    const exchanges: Exchange[] = [];
    for (const step of scenario.steps) {
      const made = "call" in step ? [await exchange(step)] : await Promise.all(step.map(exchange));
      exchanges.push(...made);
      const hasFailed = made.some(({ outcome }) => isFailure(outcome));
      needsRestart ||= hasFailed && server !== undefined;
      if (hasFailed || isHalted()) break;
    }
    past.endedAt = performance.now();
    return traceOf(
      scenario,
      changes && !isHalted() ? { exchanges, changedFiles: await changes() } : { exchanges },
    );
  }

  /** A list of tools proves that the server still answers, but can be long, so a short pause only listens. */
  async function look(mustAnswer: boolean): Promise<Outcome> {
    const noise = mustAnswer ? undefined : server?.listen?.();
    if (noise) return { kind: "returned", value: null, noise };
    return call({ kind: "list", timeoutMs: LIVENESS_TIMEOUT_MS });
  }

  async function watch(waitMs: number): Promise<Outcome> {
    if (needsRestart) return { kind: "unanswered", reason: "the server has already failed" };
    const noise: string[] = [];
    let outcome: Outcome;
    let leftMs = waitMs;
    do {
      await sleep(Math.min(WATCH_STEP_MS, leftMs));
      leftMs -= WATCH_STEP_MS;
      outcome = await look(leftMs <= 0 && waitMs >= WATCH_STEP_MS);
      noise.push(...(outcome.noise ?? []));
    } while (outcome.kind === "returned" && leftMs > 0);
    needsRestart = isFailure(outcome);
    return { ...outcome, noise };
  }

  return {
    run,
    watch,
    restart() {
      needsRestart = server !== undefined;
    },
    cancelRestart() {
      needsRestart = false;
    },
    history: () => [...history],
    lost: () => lost,
  };
}
