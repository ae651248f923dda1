import type { Assertion, Ending, Observation, SuiteCase, SuiteCaseResult } from "@toolshape/core";
import { accidentalRejection, checkResult } from "./assertions.js";
import type { Failure } from "./failure.js";

type AssertionResult = SuiteCaseResult["assertions"][number];

function verdict(spec: Assertion, failure: Failure | undefined): AssertionResult {
  return failure ? { spec, status: "failed", diagnostic: failure } : { spec, status: "passed" };
}

function whyNoResult(ending: Exclude<Ending, { kind: "returned" }>): Failure {
  switch (ending.kind) {
    case "protocol-error":
      return {
        message: `The server answered with error ${ending.code}: ${ending.message}`,
        actual: ending.data,
      };
    case "threw":
      return { message: `The tool threw ${ending.name}: ${ending.message}` };
    case "malformed":
      return { message: `The reply is malformed: ${ending.reason}`, actual: ending.raw };
    case "crashed":
      return { message: `The server died: ${ending.reason}` };
    case "timed-out": {
      const progress = ending.progressing ? ", though the tool was still reporting progress" : "";
      return { message: `No answer within ${ending.timeoutMs} ms${progress}` };
    }
    case "unanswered":
      return { message: `The tool gave no answer: ${ending.reason}` };
  }
}

/** The verdict on one case, with nothing masked yet. Without an observation the case did not run. */
export function judgeCase(
  spec: SuiteCase,
  observation: Observation | undefined,
  interrupted = false,
): SuiteCaseResult {
  if (observation === undefined) {
    return {
      spec,
      status: "notRun",
      assertions: spec.assertions.map((one) => ({ spec: one, status: "notRun" })),
    };
  }
  const { outcome, runtimeFault } = observation;
  const isRejection = outcome.kind === "protocol-error" || outcome.kind === "threw";
  const assertions = spec.assertions.map((one): AssertionResult => {
    if (outcome.kind === "returned") return verdict(one, checkResult(one, outcome.value, runtimeFault));
    if (isRejection && one.type === "rejected") return verdict(one, accidentalRejection(runtimeFault));
    return { spec: one, status: "skipped" };
  });
  if (assertions.every(({ status }) => status === "passed")) return { spec, status: "passed", assertions };
  if (outcome.kind === "unanswered" && interrupted) return { spec, status: "cancelled", assertions };
  return {
    spec,
    status: outcome.kind === "timed-out" ? "timedOut" : "failed",
    assertions,
    ...(outcome.kind !== "returned" && { diagnostic: whyNoResult(outcome) }),
    ...(outcome.output && { stderr: outcome.output }),
  };
}
