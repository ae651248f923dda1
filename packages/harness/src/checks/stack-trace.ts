import { dealsInErrors } from "../judging/failure-text.js";
import { passageWith } from "../judging/reply.js";
import { bothEnds, isEcho } from "../judging/runtime-fault.js";
import { succeeded } from "../judging/trial.js";
import type { Check } from "./check.js";

const FRAME = new RegExp(
  [
    /(?:^|\\n)[ \t]+at [^\n]{1,300}?:\d+:\d+/, // JavaScript, Rust
    /Traceback \(most recent call last\)/,
    /goroutine \d+ \[running\]/,
    /stack backtrace:/,
    /\bat [\w$.<>/]{1,300}\(\w+\.(?:java|kt|scala):\d+\)/,
    /\bat [^\n]{1,300} in [^\n]{1,300}:line \d+/, // C#
  ]
    .map((frame) => frame.source)
    .join("|"),
  "m",
);

export const stackTrace: Check = (trial, { subject, plain, quote }) => {
  const { reply, input } = trial;
  if (reply.stance === "none") return undefined;
  const frame = FRAME.exec(bothEnds(reply.everything()))?.[0];
  if (frame === undefined || isEcho(frame, input)) return undefined;
  if (succeeded(trial)) {
    // A trace in a good result may be what the caller asked for, unless it is of the call itself.
    const isOfThisCall = /processTicksAndRejections|modelcontextprotocol|site-packages\/mcp/.test(
      reply.everything(),
    );
    const isUsual = plain !== undefined && FRAME.test(bothEnds(plain.reply.everything()));
    if (!isOfThisCall && (isUsual || dealsInErrors(subject))) return undefined;
  }
  return {
    check: "stack-trace",
    severity: "warning",
    message: "A reply holds a stack trace, which shows the caller the tool's files and inner workings",
    evidence: quote(passageWith(reply, frame), frame),
    extent: "tool",
    sharedCause: "",
  };
};
