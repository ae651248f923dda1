import type { Json, Outcome } from "@toolshape/core";
import type { EndReport } from "../protocol.js";

/** A call that has no outcome yet. */
export interface Job {
  /** The call as an entry of a `Batch`, in JSON. */
  text: string;
  timeoutMs: number;
  queuedAt: number;
  /** How the call crashed or hung after other calls, if it is now to run alone. */
  inSequence?: Attempt;
  /** The crash that it had alone, if it is to run again only to find the place. */
  unplaced?: Outcome;
  settle(outcome: Outcome): void;
}

/** The `text` of a job, or undefined if the input is too deep for JSON, or is no JSON at all. */
export function jobText(input: Json | undefined, timeoutMs: number): string | undefined {
  try {
    return JSON.stringify(input === undefined ? [timeoutMs] : [timeoutMs, input]);
  } catch {
    return undefined;
  }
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
