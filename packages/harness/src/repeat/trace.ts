import { caseKey, type RunTrace } from "@toolshape/core";
import type { RunEvent } from "../options.js";

/** Collects from a run's events what the determinism check compares. */
export function createTracer(): { observe(event: RunEvent): void; trace(): RunTrace } {
  const cases = new Map<string, RunTrace["cases"][number]>();
  let toolNames: string[] | undefined;
  return {
    observe(event) {
      if (event.type === "listed") toolNames = event.toolNames;
      if (event.type !== "result") return;
      const { name: caseName, toolName, classification: status } = event.result;
      const caseId = caseKey(event.result);
      cases.set(caseId, { caseId, caseName, toolName, status, response: event.response });
    },
    trace: () => ({ toolNames, cases: [...cases.values()] }),
  };
}
