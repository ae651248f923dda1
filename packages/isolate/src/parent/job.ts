import type { Outcome } from "@toolshape/core";
import type { EndReport } from "../protocol.js";

/** A call that has no outcome yet. */
export interface Job {
  /** The call as an entry of a `Batch`, in JSON. */
  text: string;
  timeoutMs: number;
  /** How the call crashed or hung after other calls, if it is now to run alone. */
  inSequence?: string;
  settle(outcome: Outcome): void;
}

/** One run of a job. */
export interface Attempt extends Omit<EndReport, "type"> {
  /** It was the first call of its host. */
  alone: boolean;
  /** Its host was tracing throws. */
  traced: boolean;
  /** It was given up before its timeout. */
  cutShort?: boolean;
  /** It hung without using the CPU. */
  waiting?: boolean;
}
