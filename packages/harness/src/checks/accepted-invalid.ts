import { withoutIndexes } from "../json-walk.js";
import { isUnknownKey, pathOf } from "../judging/slip.js";
import type { Subject } from "../judging/subject.js";
import { type Check, USUAL_SHRINKING } from "./check.js";

function freeTextRemedy({ kind, name }: Subject, path: string): string {
  const place = kind === "handler" ? "" : ` for tools.${name}`;
  return `If free text belongs here, set "freeText": ${JSON.stringify([path])}${place} in toolshape.config.json, or pass --policy lenient.`;
}

export const acceptedInvalid: Check = {
  name: "accepted-invalid",
  description: "The tool accepted input that it should reject",
  remedy: "Validate the input against the schema, or correct the schema.",
  severity: "error",
  extent: "property",
  shrinking: () => ({ ...USUAL_SHRINKING, keepsHostilePart: true }),
  // Where much inside one property goes unchecked, the cause is that the property is not validated.
  clusterKey: ({ finding, cause }) =>
    cause === "must-reject" || cause === "payload" ? undefined : `/${finding.path.split("/")[1]}`,

  // A server that lets wrong types and missing properties through in several places has no validation at all.
  isShared: ({ tools, findings, toolCount }) => tools >= 3 || (tools > toolCount / 2 && findings >= 3),

  onCall(trial, { subject, quote }) {
    if (trial.classification !== "unexpected-success") return undefined;
    const { testCase, input = testCase.value, acceptance, reply, unflaggedFailure } = trial;
    const evidence = reply.text === "" ? "the call succeeded" : `the call succeeded: ${quote(reply.text)}`;
    if (acceptance?.kind === "forbidden-payload") {
      const message = `Accepts the payload "${testCase.payload}", which must be rejected`;
      return { message, evidence, cause: "must-reject", remedy: "Refuse it, as its pack demands." };
    }
    if (unflaggedFailure !== undefined) {
      const message = "Refuses invalid input in words alone, so the caller sees a success";
      return {
        message,
        evidence,
        extent: "tool",
        cause: "unflagged",
        remedy: "Throw, or return isError: true.",
      };
    }
    if (acceptance?.kind === "allowed-payload") {
      const message = "Accepts hostile payloads that its schema allows";
      return { message, evidence, cause: "payload", remedy: freeTextRemedy(subject, testCase.path) };
    }
    // In a union, the violation at the case's own place says the most.
    const violations = subject.violationsOf(input);
    const violation = violations.find((each) => pathOf(each) === testCase.path) ?? violations[0];
    const message = `Accepts input that its schema forbids: ${quote(violation?.message ?? testCase.description)}`;
    // Whatever an unknown key is called, it is its object that lets it in.
    if (violation && isUnknownKey(violation))
      return {
        message,
        evidence,
        path: withoutIndexes(violation.path),
        cause: "unknown-key",
        sharedCause: "",
        onlyJoins: true,
      };
    const isUnplaced = testCase.random || trial.input === undefined;
    return {
      message,
      evidence,
      path: isUnplaced && violation ? withoutIndexes(pathOf(violation)) : testCase.path,
      sharedCause: "",
      onlyJoins: violation?.keyword !== "type" && violation?.keyword !== "required",
    };
  },
};
