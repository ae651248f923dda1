import type { Check } from "./check.js";

export const errorAsSuccess: Check = {
  name: "error-as-success",
  description: "A failure came back without isError",
  remedy: "Set isError: true on a result that reports a failure.",
  severity: "warning",

  onCall({ unflaggedFailure }, { quote }) {
    if (unflaggedFailure === undefined) return undefined;
    return {
      message: "A failure comes without isError, so the caller takes it for a result",
      evidence: quote(unflaggedFailure),
      sharedCause: "",
    };
  },
};
