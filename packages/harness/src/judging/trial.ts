import type { Case, Classification, Json, Outcome, Payload } from "@toolshape/core";
import type { ArmedProbe } from "../canary/canary.js";
import { classify } from "./classify.js";
import { unflaggedFailureIn } from "./failure-text.js";
import { type Acceptance, acceptanceOf, mayAccept } from "./policy.js";
import { type Reply, replyOf } from "./reply.js";
import type { Subject } from "./subject.js";

export interface Sent {
  testCase: Case;
  /** The case's value with the canary's places filled in. Undefined for a call with no arguments. */
  input: Json | undefined;
  payload?: Payload;
  probe?: ArmedProbe;
}

export interface Answer {
  outcome: Outcome;
  /** Set where a server's crash or hang does not show at once on this call alone. */
  circumstance?: "after-reply" | "needs-earlier-calls" | "unconfirmed";
  /** Set where the outcome only carries what the server wrote to stdout after its real answer. */
  isNoiseOnly?: true;
}

/** One case, sent and classified. */
export interface Trial extends Sent, Answer {
  reply: Reply;
  classification: Classification;
  /** Set when the tool accepted the input. */
  acceptance?: Acceptance;
  /** The text of an accepted call that in fact reports a failure. */
  unflaggedFailure?: string;
}

export function trialOf(sent: Sent, answer: Answer, subject: Subject): Trial {
  const { testCase, input, payload } = sent;
  const reply = replyOf(answer.outcome);
  if (reply.stance !== "accepted")
    return { ...sent, ...answer, reply, classification: classify(answer.outcome, false) };
  const acceptance = acceptanceOf(testCase, input === undefined ? testCase.value : input, subject, payload);
  return {
    ...sent,
    ...answer,
    reply,
    acceptance,
    classification: classify(answer.outcome, mayAccept(acceptance, subject.policy)),
    unflaggedFailure: unflaggedFailureIn(answer.outcome, input, subject),
  };
}

/** Whether the tool took the input and did its work. */
export function succeeded(trial: Trial | undefined): boolean {
  return trial?.reply.stance === "accepted" && trial.unflaggedFailure === undefined;
}

/** Whether the case gets no verdict, because the tool asked for a person or was still at work. */
export function isUnjudged({ outcome }: Trial): boolean {
  return outcome.kind === "unanswered" || (outcome.kind === "timed-out" && outcome.progressing === true);
}

/** Whether the tool answered, and refused. */
export function isTurnedAway(trial: Trial | undefined): boolean {
  return trial !== undefined && trial.reply.stance !== "none" && !succeeded(trial);
}
