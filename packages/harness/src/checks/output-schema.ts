import { isJsonObject, type Json } from "@toolshape/core";
import { placeOf } from "../json-walk.js";
import { jsonOf } from "../judging/reply.js";
import { saysBadOutput } from "../judging/sdk-wording.js";
import type { Subject } from "../judging/subject.js";
import type { Check, Fault } from "./check.js";

function structuredPartOf(value: Json, subject: Subject): Json | undefined {
  const isToolResult = isJsonObject(value) && (Array.isArray(value.content) || "structuredContent" in value);
  if (isToolResult) return value.structuredContent;
  return subject.name === undefined ? value : undefined;
}

export const outputSchema: Check = (
  { testCase, outcome, reply, acceptance },
  { subject, quote, signatureOf },
) => {
  const fault = (problem: string, cause: string, evidence: string): Fault => ({
    check: "output-schema",
    severity: "error",
    message: `The result breaks the tool's outputSchema: ${quote(problem)}`,
    evidence: quote(evidence),
    extent: "tool",
    cause,
  });
  if (reply.stance === "rejected" && saysBadOutput(reply.text, subject.outputSchema)) {
    const problem = reply.text.replace(/^.*?(?:for tool \S+: |Output validation error: )+/, "");
    return fault(problem, signatureOf(problem.replace(/\[type=.*/g, "")), reply.text);
  }
  // Whatever follows from input that should have been refused has that as its cause.
  if (subject.outputSchema === undefined || outcome.kind !== "returned" || !acceptance) return undefined;
  if (acceptance.kind === "violation") return undefined;
  const structured = structuredPartOf(outcome.value, subject);
  if (structured === undefined) return fault("it has no structuredContent", "missing", reply.text);
  const [violation] = subject.outputViolationsOf(structured, { formats: testCase.schemaValid });
  if (!violation) return undefined;
  const { path, keyword, message } = violation;
  return fault(`${path} ${message}`.trim(), `${placeOf(path)} ${keyword}`, jsonOf(structured));
};
