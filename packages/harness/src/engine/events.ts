import type { Json, Result } from "@toolshape/core";
import type { Fault } from "../checks/check.js";
import { fingerprintOf } from "../findings/identity.js";
import { covers } from "../findings/ignore.js";
import { mapLeaves } from "../json-walk.js";
import { responseOf } from "../judging/reply.js";
import type { Trial } from "../judging/trial.js";
import type { Progress, TestOptions } from "../options.js";

/** Tells the caller of a run what is going on. */
export interface Events {
  listed(toolNames: string[]): void;
  testing(toolName: string | undefined, cases: number): void;
  result(result: Result, trial: Trial): void;
  /** Passes on only the first sight of each fault, and none that the config ignores. */
  fault(fault: Fault, trial: Partial<Trial>): void;
  progress(progress: Progress): void;
}

/** @param conceal Replaces the canary's places, which differ from run to run. */
export function createEvents(
  { onEvent, onProgress, onFinding, ignore = [] }: TestOptions,
  conceal: (text: string) => string,
): Events {
  const told = new Set<string>();

  function comparableResponseOf({ trace, outcome, reply }: Trial): Json | undefined {
    if (trace.scenario.probe) return undefined;
    const response = responseOf(outcome);
    if (conceal(reply.everything()) === reply.everything()) return response;
    return mapLeaves(response, (leaf) => (typeof leaf === "string" ? conceal(leaf) : leaf));
  }

  return {
    listed: (toolNames) => onEvent?.({ type: "listed", toolNames }),
    testing: (toolName, cases) => onEvent?.({ type: "testing", toolName, cases }),
    result: (result, trial) =>
      onEvent?.({
        type: "result",
        result,
        get response() {
          return comparableResponseOf(trial);
        },
      }),
    fault(fault, trial) {
      if (!onFinding) return;
      const { check, severity, message, path = trial.testCase?.path ?? "" } = fault;
      const finding = { check, severity, toolName: trial.toolName, path, message };
      const key = `${fingerprintOf(fault, trial)} ${severity}`;
      if (told.has(key) || ignore.some((rule) => covers(rule, finding))) return;
      told.add(key);
      onFinding(finding);
    },
    progress: (progress) => onProgress?.(progress),
  };
}
