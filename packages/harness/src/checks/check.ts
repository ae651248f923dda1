import type { CheckName, Json, Severity } from "@toolshape/core";
import type { Reply } from "../judging/reply.js";
import type { Subject } from "../judging/subject.js";
import type { Trial } from "../judging/trial.js";

/** What a check saw in one trial. Faults with one cause become one finding. */
export interface Fault {
  check: CheckName;
  severity: Severity;
  message: string;
  evidence: string;
  /** How far one cause reaches: the same `cause` beyond that is another finding. */
  extent: "property" | "tool" | "server";
  /** Tells this fault from others of the same check. */
  cause?: string;
  /** Set where the same fault in many tools points to code that they share. */
  sharedCause?: string;
  /** Default: the case's. */
  path?: string;
  remedy?: string;
  place?: string;
}

export interface CheckContext {
  subject: Subject;
  secrets: readonly string[];
  /** Absent for a handler. */
  protocolVersion?: string;
  /** The trial of the tool's plainest valid input. */
  plain?: Trial;
  /** A short, masked excerpt of a tool's text, from near `focus` if that is given. */
  quote(text: string, focus?: string): string;
  /** What stays the same in a message from input to input and run to run. It holds no secret. */
  signatureOf(message: string): string;
  /** Sends a control input, which gets no verdict of its own. */
  followUp(input: Json): Promise<Reply>;
}

export type Check = (trial: Trial, context: CheckContext) => Fault | undefined | Promise<Fault | undefined>;
