import type { Check } from "./check.js";

export const errorAsSuccess: Check = ({ unflaggedFailure }, { quote }) => {
  if (unflaggedFailure === undefined) return undefined;
  return {
    check: "error-as-success",
    severity: "warning",
    message: "A failure comes without isError, so the caller takes it for a result",
    evidence: quote(unflaggedFailure),
    extent: "tool",
    sharedCause: "",
  };
};
