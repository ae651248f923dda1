import { setTimeout as sleep } from "node:timers/promises";
import { type Outcome, type ServerTarget, ToolshapeError } from "@toolshape/core";
import { isFailure } from "../judging/classify.js";
import { createRebinder } from "../values/rebind.js";
import type { Dispatch } from "./caller.js";

export interface Sent {
  dispatch: Dispatch;
  answeredAt: number;
}

/** A server that is started afresh whenever it has failed, and knows what it was sent since. */
export interface ServerProcess {
  send(dispatch: Dispatch): Promise<Outcome>;
  /** Watches the server for `waitMs`. The outcome is a failure if it dies or stops answering. */
  watch(waitMs: number): Promise<Outcome>;
  /** Makes the next call go to a fresh server. */
  retire(): void;
  /** The calls since the last start, a failed one included. */
  history(): readonly Sent[];
  /** Why the server could not be started again. */
  lost(): string | undefined;
}

const LONGEST_HISTORY = 4000;
const LIVENESS_TIMEOUT_MS = 5000;
const WATCH_STEP_MS = 50;

/** @param stale Whether the sources of the first calls were read from an earlier start. */
export function serverProcess(
  target: ServerTarget,
  signal: AbortSignal | undefined,
  stale: boolean,
): ServerProcess {
  let history: Sent[] = [];
  let retired = false;
  let lost: string | undefined;
  const rebinder = createRebinder((call) => target.call(call));
  if (stale) rebinder.forget();

  async function restart(): Promise<void> {
    retired = false;
    history = [];
    rebinder.forget();
    try {
      await target.start();
    } catch (error) {
      if (!(error instanceof ToolshapeError)) throw error;
      lost = error.message;
    }
  }

  const unanswered = (): Outcome | undefined =>
    signal?.aborted || lost !== undefined
      ? { kind: "unanswered", reason: lost ?? "the run was interrupted" }
      : undefined;

  return {
    async send(dispatch) {
      if (retired && !unanswered()) await restart();
      const outcome =
        unanswered() ?? (await target.call(await rebinder.rebound(dispatch.call, dispatch.sources)));
      if (history.length >= 2 * LONGEST_HISTORY) history = history.slice(-LONGEST_HISTORY);
      history.push({ dispatch, answeredAt: performance.now() });
      retired = isFailure(outcome);
      return outcome;
    },
    async watch(waitMs) {
      if (retired) return { kind: "unanswered", reason: "the server has already failed" };
      const noise: string[] = [];
      const end = performance.now() + waitMs;
      let outcome: Outcome;
      do {
        await sleep(Math.max(0, Math.min(WATCH_STEP_MS, end - performance.now())));
        outcome = unanswered() ?? (await target.call({ kind: "list", timeoutMs: LIVENESS_TIMEOUT_MS }));
        noise.push(...(outcome.noise ?? []));
      } while (outcome.kind === "returned" && performance.now() < end);
      retired = isFailure(outcome);
      return { ...outcome, noise };
    },
    retire() {
      retired = true;
    },
    history: () => history,
    lost: () => lost,
  };
}
