import type { Check } from "./check.js";

export const errorAsSuccess: Check = {
  name: "error-as-success",
  description: "A failure came back without isError",
  remedy: "Set isError: true on a result that reports a failure.",
  severity: "warning",
  isShared: ({ tools }) => tools > 1,
  joinsSeverities: true,

  onCall({ unflaggedFailure, reply, testCase }, { subject, quote }) {
    if (unflaggedFailure === undefined || subject.form === "framework") return undefined;
    // A handler under the strict policy has accepted that input, which is a finding of its own.
    const refusesInvalid = !testCase.schemaValid && reply.status === "rejected";
    return {
      severity: refusesInvalid ? "error" : "warning",
      // A warning joins a shared error, and the first edition never made one of these an error.
      since: 2,
      message: `${refusesInvalid ? "Invalid input is refused" : "A failure comes"} without isError, so the caller takes it for a result`,
      evidence: quote(unflaggedFailure),
      sharedCause: "",
    };
  },
};
