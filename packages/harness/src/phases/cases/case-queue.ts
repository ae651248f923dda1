import type { Trial } from "../../judging/trial.js";
import type { PlannedCase } from "../../planning/plan-cases.js";
import { byPriority, isKeyProbe } from "../../planning/priority.js";
import type { Payloads } from "../../probes/payloads.js";
import { watchForSameFailure } from "./same-failure.js";
import { createStopRules, type StopRules } from "./stop-rules.js";

/** The cases that a tool has still to get. */
export interface CaseQueue {
  readonly stopRules: StopRules;
  /** Puts the cases most likely to find something first. */
  prioritize(): void;
  /** How many are waiting. Stop rules may yet drop some. */
  size(): number;
  /** The next ones that are worth sending. They stay in the queue until they are removed. */
  peek(count: number): PlannedCase[];
  isWorthSending(planned: PlannedCase): boolean;
  remove(planned: PlannedCase): void;
  /** Learns from a server's reply which cases are worth sending. */
  observe(trial: Trial, position: number): void;
  /** What was stopped, and why. */
  messages(quote: (text: string) => string): string[];
}

export function createCaseQueue(cases: readonly PlannedCase[], payloads: Payloads): CaseQueue {
  const stopRules = createStopRules();
  const sameFailure = watchForSameFailure();
  let waiting = new Set(cases);
  let setAside: PlannedCase[] = [];

  /** A key probe may get further than an ordinary value, and an invalid input shows whether a validator works. */
  function mayChangeTheAnswer({ testCase }: PlannedCase): boolean {
    if (sameFailure.text() === undefined || isKeyProbe(testCase, payloads)) return true;
    return testCase.origin === "constraint" && !testCase.schemaValid && !sameFailure.meetsInvalidInput();
  }

  const isWorthSending = (planned: PlannedCase): boolean =>
    stopRules.allows(planned) && mayChangeTheAnswer(planned);

  return {
    stopRules,
    isWorthSending,
    prioritize() {
      waiting = new Set(byPriority([...waiting], payloads));
    },
    size: () => waiting.size,
    peek(count) {
      const next: PlannedCase[] = [];
      for (const planned of waiting) {
        if (next.length === count) break;
        if (isWorthSending(planned)) next.push(planned);
        else if (waiting.delete(planned) && stopRules.allows(planned)) setAside.push(planned);
      }
      return next;
    },
    remove: (planned) => void waiting.delete(planned),
    observe(trial, position) {
      stopRules.observe(trial, position);
      sameFailure.observe(trial);
      if (setAside.length === 0 || sameFailure.text() !== undefined) return;
      waiting = new Set([...setAside, ...waiting]);
      setAside = [];
    },
    messages(quote) {
      if (setAside.length === 0) return stopRules.messages();
      const failure = quote(sameFailure.text() ?? "");
      return [
        ...stopRules.messages(),
        `Stopped, since it fails alike whatever it is sent; ${setAside.length} case(s) were not sent. It says: ${failure}`,
      ];
    },
  };
}
