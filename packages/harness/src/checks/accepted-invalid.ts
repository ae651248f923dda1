import { placeOf } from "../json-walk.js";
import { isUnknownKey, pathOf } from "../judging/slip.js";
import type { Subject } from "../judging/subject.js";
import type { Check, Fault } from "./check.js";

function freeTextRemedy({ name }: Subject, path: string): string {
  const place = name === undefined ? "" : ` for tools.${name}`;
  return `If free text belongs here, set "freeText": ${JSON.stringify([path])}${place} in toolshape.config.json, or pass --policy lenient.`;
}

export const acceptedInvalid: Check = (trial, { subject, quote }) => {
  if (trial.classification !== "unexpected-success") return undefined;
  const { testCase, input = testCase.value, acceptance, reply, unflaggedFailure } = trial;
  const fault: Omit<Fault, "message"> = {
    check: "accepted-invalid",
    severity: "error",
    evidence: reply.text === "" ? "the call succeeded" : `the call succeeded: ${quote(reply.text)}`,
    extent: "property",
  };
  if (acceptance?.kind === "forbidden-payload") {
    return {
      ...fault,
      cause: "must-reject",
      message: `Accepts the payload "${testCase.payload}", which must be rejected`,
    };
  }
  if (unflaggedFailure !== undefined) {
    const message = "Refuses invalid input in words alone, so the caller sees a success";
    return {
      ...fault,
      extent: "tool",
      cause: "unflagged",
      message,
      remedy: "Throw, or return isError: true.",
    };
  }
  if (acceptance?.kind === "allowed-payload") {
    const remedy = freeTextRemedy(subject, testCase.path);
    return { ...fault, cause: "payload", message: "Accepts hostile payloads that its schema allows", remedy };
  }
  // In a union, the violation at the case's own place says the most.
  const violations = subject.violationsOf(input);
  const violation = violations.find((each) => pathOf(each) === testCase.path) ?? violations[0];
  const message = `Accepts input that its schema forbids: ${quote(violation?.message ?? testCase.description)}`;
  // Whatever an unknown key is called, it is its object that lets it in.
  if (violation && isUnknownKey(violation))
    return { ...fault, message, path: placeOf(violation.path), cause: "unknown-key" };
  const isUnplaced = testCase.random || trial.input === undefined;
  return { ...fault, message, path: isUnplaced && violation ? placeOf(pathOf(violation)) : testCase.path };
};
