import type {
  Assertion,
  Ending,
  Observation,
  ReplayStatus,
  SuiteCase,
  SuiteCaseResult,
} from "@toolshape/core";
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

function whyNotMended({ status, reason }: ReplayStatus): Failure | undefined {
  if (status === "mended") return undefined;
  const message =
    status === "remains" ? "The fault is still there" : "Nothing shows that the fault is mended";
  return { message: reason === undefined ? message : `${message}: ${reason}` };
}

function judgeReplay(spec: SuiteCase, replay: ReplayStatus): SuiteCaseResult {
  const failure = whyNotMended(replay);
  const assertions = spec.assertions.map((one) => verdict(one, failure));
  return { spec, status: failure ? "failed" : "passed", assertions };
}

/** The verdict on one case. Without an observation the case did not run. */
function judgeCall(
  spec: SuiteCase,
  observation: Observation | undefined,
  interrupted: boolean,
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

/** By a case's id, what came of replaying its finding. */
export type Replays = ReadonlyMap<string, ReplayStatus>;

/**
 * The verdict on each case, with nothing masked yet.
 * @param observations One for each call of `suiteCalls` that was made.
 */
export function judgeCases(
  cases: readonly SuiteCase[],
  observations: readonly Observation[],
  replays: Replays = new Map(),
  interrupted = false,
): { result: SuiteCaseResult; observation?: Observation }[] {
  const remaining = [...observations];
  return cases.map((spec) => {
    const replay = replays.get(spec.id);
    if (replay) return { result: judgeReplay(spec, replay) };
    const observation = spec.operation.type === "replayFinding" ? undefined : remaining.shift();
    const wasInFlight = interrupted && remaining.length === 0;
    return { result: judgeCall(spec, observation, wasInFlight), observation };
  });
}
