import type { Json, Observation, Outcome, RunTrace, Suite } from "@toolshape/core";
import { judgeCases, type Replays } from "./judge-case.js";

function responseOf(outcome: Outcome): Json | undefined {
  switch (outcome.kind) {
    case "returned":
      return outcome.value;
    case "protocol-error": {
      const { code, message, data } = outcome;
      return { error: { code, message, ...(data !== undefined && { data }) } };
    }
    case "threw":
      return { error: { name: outcome.name, message: outcome.message } };
    case "malformed":
      return { malformed: outcome.reason };
    default:
      return undefined;
  }
}

/** What a run of a suite did, for the determinism check. It is not masked, so it must not be printed. */
export function traceSuite(suite: Suite, observations: readonly Observation[], replays?: Replays): RunTrace {
  return {
    cases: judgeCases(suite.cases, observations, replays).map(({ result, observation }) => {
      const { spec, status, assertions } = result;
      const response = observation && responseOf(observation.outcome);
      return {
        caseId: spec.id,
        caseName: spec.name,
        ...(spec.operation.type === "callTool" && { toolName: spec.operation.tool }),
        status,
        assertions: assertions.map((assertion) => assertion.status),
        ...(response !== undefined && { response }),
      };
    }),
  };
}
