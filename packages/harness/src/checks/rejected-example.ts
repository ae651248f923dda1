import { isTurnedAway } from "../judging/trial.js";
import type { Check } from "./check.js";

export const rejectedExample: Check = (trial, { quote }) => {
  const number = /^valid-example-(\d+)$/.exec(trial.testCase.name)?.[1];
  if (number === undefined || !isTurnedAway(trial)) return undefined;
  return {
    check: "rejected-valid",
    severity: "warning",
    message: `The tool rejects example ${number}, so the cases that vary it prove little`,
    evidence: quote(trial.reply.text),
    extent: "tool",
    cause: `example ${number}`,
    remedy: "Give an example that works, or set up the data that it needs.",
  };
};
