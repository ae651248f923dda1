import { runtimeFaultIn } from "../judging/runtime-fault.js";
import type { Subject } from "../judging/subject.js";
import { succeeded } from "../judging/trial.js";
import { BAD_PATTERN, BARE_KEY_ERROR, BARE_SERVER_ERROR } from "../wording/runtime-faults.js";
import { saysBadOutput } from "../wording/sdk.js";
import { TAKES_PATTERNS } from "../wording/topics.js";
import type { Check } from "./check.js";

/** Text that is compiled as a pattern, where nothing tells the caller so, lacks its escaping. */
function unescapedPatternIn(text: string, { name, description, inputSchema }: Subject): string | undefined {
  if (!BAD_PATTERN.test(text)) return undefined;
  const documentation = `${name} ${description} ${JSON.stringify(inputSchema)}`;
  return TAKES_PATTERNS.test(documentation) ? undefined : "Invalid regular expression";
}

export const internalError: Check = {
  name: "internal-error",
  description: "A rejection is really a runtime fault inside the tool",
  remedy: "Handle this input, or refuse it on purpose.",
  severity: "error",
  isFailure: true,
  mayRestOnState: true,

  onCall({ testCase, input, outcome, reply, unflaggedFailure }, { subject, plain, quote, signatureOf }) {
    const text = reply.status === "rejected" ? reply.text : unflaggedFailure;
    if (text === undefined || saysBadOutput(text, subject.outputSchema)) return undefined;
    const line =
      runtimeFaultIn(text, input) ??
      unescapedPatternIn(text, subject) ??
      (outcome.kind === "protocol-error" && succeeded(plain) ? BARE_SERVER_ERROR.exec(text)?.[0] : undefined);
    if (line === undefined) return undefined;
    const validity = testCase.schemaValid ? "Valid" : "Invalid";
    const what = input === undefined ? "A call with no arguments" : `${validity} input`;
    return {
      severity: testCase.schemaValid ? "error" : "warning",
      message: `${what} makes the tool fail inside: ${quote(line.replace(BARE_KEY_ERROR, "$1KeyError $2"))}`,
      evidence: quote(text, line),
      cause: signatureOf(line),
      sharedCause: input === undefined ? "no arguments" : undefined,
      place: outcome.kind === "threw" ? outcome.place : undefined,
    };
  },

  sharesCause({ finding: first }, { finding: other }) {
    // A property that is not validated fails in other words for each wrong value.
    const areOfInvalidInput = first.severity === "warning" && other.severity === "warning";
    return first.message === other.message || (areOfInvalidInput && first.path === other.path);
  },
};
