import { runtimeFaultIn } from "../judging/runtime-fault.js";
import { saysBadOutput } from "../judging/sdk-wording.js";
import type { Subject } from "../judging/subject.js";
import { succeeded } from "../judging/trial.js";
import type { Check } from "./check.js";

const BARE_KEY_ERROR = /^(Error executing tool \S+: )('[^']*')$/;
// What a web framework answers to an exception that nothing caught.
const BARE_SERVER_ERROR = /^HTTP 500\b/;

/** Text that is compiled as a pattern, where nothing tells the caller so, lacks its escaping. */
function unescapedPatternIn(text: string, { name, description, inputSchema }: Subject): string | undefined {
  const line = /^(?:SyntaxError: |Error: )?Invalid regular expression: \/.*/.exec(text)?.[0];
  if (line === undefined) return undefined;
  const documentation = `${name} ${description} ${JSON.stringify(inputSchema)}`;
  return /reg(?:ular.)?ex|pattern|grep|match|glob/i.test(documentation)
    ? undefined
    : "Invalid regular expression";
}

export const internalError: Check = (
  { testCase, input, outcome, reply, unflaggedFailure },
  { subject, plain, quote, signatureOf },
) => {
  const text = reply.stance === "rejected" ? reply.text : unflaggedFailure;
  if (text === undefined || saysBadOutput(text, subject.outputSchema)) return undefined;
  const line =
    runtimeFaultIn(text, input) ??
    unescapedPatternIn(text, subject) ??
    (outcome.kind === "protocol-error" && succeeded(plain) ? BARE_SERVER_ERROR.exec(text)?.[0] : undefined);
  if (line === undefined) return undefined;
  const cause = signatureOf(line);
  const validity = testCase.schemaValid ? "Valid" : "Invalid";
  const what = input === undefined ? "A call with no arguments" : `${validity} input`;
  return {
    check: "internal-error",
    severity: testCase.schemaValid ? "error" : "warning",
    message: `${what} makes the tool fail inside: ${quote(line.replace(BARE_KEY_ERROR, "$1KeyError $2"))}`,
    evidence: quote(text, line),
    extent: "tool",
    cause,
    sharedCause: input === undefined ? "no arguments" : undefined,
    place: outcome.kind === "threw" ? outcome.place : undefined,
  };
};
