import type { Call, HandlerTarget, ValueSource } from "@toolshape/core";
import type { Answer } from "../judging/trial.js";

export interface Dispatch {
  call: Call;
  /** Where values of the input came from, so that a restarted server can be asked for them again. */
  sources?: readonly ValueSource[];
  /** Hears of a crash or hang that is traced to this call after it was answered. */
  onBlame?: (answer: Answer) => Promise<void>;
  /** Hears of what the server wrote to stdout after it answered this call, the last before a pause. */
  onNoise?: (noise: string[]) => Promise<void>;
  /** Takes a crash or hang as it comes, with no confirmation. */
  atFaceValue?: boolean;
}

/** Sends calls to a target, and makes sure that a crash or hang lands on the call that caused it. */
export interface Caller {
  /** How many calls may be under way at once. */
  readonly capacity: number;
  send(dispatch: Dispatch): Promise<Answer>;
  /** Waits, then looks for faults that showed after the last reply. */
  settle(waitMs: number): Promise<void>;
  /** Makes the next call go to a fresh process. Tells whether that can change its outcome. */
  refresh(): boolean;
  /** Why no more calls can be sent, if that is so. */
  lost(): string | undefined;
}

// Enough to keep every worker's batch full, and few enough that memory does not grow with the run.
const HANDLER_CAPACITY = 2048;

/** A handler target gives each call the outcome that it would get alone, so nothing is left to confirm. */
export function handlerCaller(target: HandlerTarget): Caller {
  return {
    capacity: HANDLER_CAPACITY,
    send: async ({ call }) => ({ outcome: await target.call(call) }),
    settle: async () => {},
    refresh: () => false,
    lost: () => undefined,
  };
}
