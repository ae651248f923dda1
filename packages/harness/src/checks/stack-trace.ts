import { dealsInErrors } from "../judging/failure-text.js";
import { passageWith } from "../judging/reply.js";
import { bothEnds, isEcho } from "../judging/runtime-fault.js";
import { succeeded } from "../judging/trial.js";
import { FRAME, FRAME_OF_A_CALL } from "../wording/stack-frames.js";
import type { Check } from "./check.js";

export const stackTrace: Check = {
  name: "stack-trace",
  description: "A reply holds a stack trace",
  remedy: "Log the trace, and reply with the message alone.",
  severity: "warning",

  onCall(trial, { subject, plain, quote }) {
    const { reply, input } = trial;
    if (reply.status === "none") return undefined;
    const frame = FRAME.exec(bothEnds(reply.everything()))?.[0];
    if (frame === undefined || isEcho(frame, input)) return undefined;
    // A trace in a good result may be what the caller asked for, unless it is of the call itself.
    if (succeeded(trial) && !FRAME_OF_A_CALL.test(reply.everything())) {
      const isUsual = plain !== undefined && FRAME.test(bothEnds(plain.reply.everything()));
      if (isUsual || dealsInErrors(subject)) return undefined;
    }
    return {
      message: "A reply holds a stack trace, which shows the caller the tool's files and inner workings",
      evidence: quote(passageWith(reply, frame), frame),
      sharedCause: "",
    };
  },
};
