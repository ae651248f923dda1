import { isJsonObject, type Json } from "@toolshape/core";
import { withoutIndexes } from "../json-walk.js";
import { failureIn } from "../judging/accident.js";
import { jsonOf } from "../judging/reply.js";
import type { Subject } from "../judging/subject.js";
import { saysBadOutput } from "../wording/sdk.js";
import type { Check, Raised } from "./check.js";

function structuredPartOf(value: Json, subject: Subject): Json | undefined {
  const isToolResult = isJsonObject(value) && (Array.isArray(value.content) || "structuredContent" in value);
  if (isToolResult) return value.structuredContent;
  return subject.kind === "handler" ? value : undefined;
}

export const outputSchema: Check = {
  name: "output-schema",
  description: "A reply breaks the tool's output schema",
  remedy: "Mend the result or the schema.",
  severity: "error",
  mayRestOnState: true,

  onCall({ testCase, outcome, reply, acceptance }, { subject, quote, signatureOf }) {
    const fault = (problem: string, cause: string, evidence: string): Raised => ({
      message: `The result breaks the tool's outputSchema: ${quote(problem)}`,
      evidence: quote(evidence),
      cause,
    });
    const refusal = reply.status === "rejected" ? failureIn(reply).text : "";
    if (saysBadOutput(refusal, subject.outputSchema)) {
      const problem = refusal.replace(/^.*?(?:for tool \S+: |Output validation error: )+/, "");
      const causeText = problem.replace(/\[type=.*/g, "");
      const wasOnlyLogged = refusal !== reply.text;
      return {
        ...fault(problem, signatureOf(causeText), refusal),
        causeText,
        ...(wasOnlyLogged && { since: 2 }),
      };
    }
    // Whatever follows from input that should have been refused has that as its cause.
    if (subject.outputSchema === undefined || outcome.kind !== "returned" || !acceptance) return undefined;
    if (acceptance.kind === "violation") return undefined;
    const structured = structuredPartOf(outcome.value, subject);
    if (structured === undefined) return fault("it has no structuredContent", "missing", reply.text);
    const [violation] = subject.outputViolationsOf(structured, { formats: testCase.schemaValid });
    if (!violation) return undefined;
    const { path, keyword, message } = violation;
    return fault(`${path} ${message}`.trim(), `${withoutIndexes(path)} ${keyword}`, jsonOf(structured));
  },
};
