import type { Call, Case, Outcome, ValueSource } from "@toolshape/core";
import type { FileChange } from "@toolshape/sandbox";
import type { ArmedProbe, Effect } from "../probes/canary.js";

/** Why a scenario is sent. */
export type Origin =
  /** A case that gets a verdict. `position` is its place among all of its tool's cases. */
  | { purpose: "case"; toolName?: string; testCase: Case; position: number; isUnreported?: boolean }
  /** A case that is sent only to learn from, as in shrinking, confirming and finding a way in. */
  | { purpose: "experiment"; testCase: Case }
  /** Calls that no check reads: a control input, or the calls that a user wrote. */
  | { purpose: "control" | "suite" };

export interface Step {
  call: Call;
  /** The earlier calls whose replies gave values of this input. A fresh server is asked for them again. */
  bind?: readonly ValueSource[];
  /** Values that this call gave before. From now on, those in its new reply are used in their place. */
  renews?: readonly ValueSource[];
}

/** Calls that belong together. A case is a scenario of one step. */
export interface Scenario {
  origin: Origin;
  /** In order. The steps of an inner list are sent at once. A crash or hang ends the scenario. */
  steps: readonly (Step | readonly Step[])[];
  /** Whether a crash or hang is repeated, and traced to the scenario that caused it. */
  confirmsFailure: boolean;
  /** How long the server is watched afterwards, for a crash that is then this scenario's. Default: not at all. */
  watchMs?: number;
  probe?: ArmedProbe;
}

export interface Exchange {
  call: Call;
  outcome: Outcome;
  /** How long the call took, without any start of the server before it. Absent where no instance made it. */
  ms?: number;
}

/** What showed only after a scenario's last reply. */
export type LateFault = { kind: "failure"; outcome: Outcome } | { kind: "noise"; lines: string[] };

/** Set where a server's crash or hang does not show at once on the scenario alone. */
export type Circumstance = "after-reply" | "needs-earlier-calls" | "unconfirmed";

/** What happened to a scenario. What shows later comes as a second trace, which has no exchanges. */
export interface Trace {
  scenario: Scenario;
  exchanges: Exchange[];
  lateFaults: LateFault[];
  /** What its probe did to the canary. */
  effects: Effect[];
  /** The files that changed while it ran. Known only in a sandbox. */
  changedFiles?: FileChange[];
  circumstance?: Circumstance;

  /** How the scenario failed when it was first sent, if it then did not. */
  firstTry?: string;
}

export function traceOf(scenario: Scenario, parts: Partial<Trace>): Trace {
  return { scenario, exchanges: [], lateFaults: [], effects: [], ...parts };
}

/** The tool that a scenario calls last. */
export function toolOf({ steps }: Scenario): string | undefined {
  const call = steps.flat().at(-1)?.call;
  return call?.kind === "tool" ? call.toolName : undefined;
}

/** Whether it is a probe, a raw value, a control or a call that is made only for its values. A recording need not hold these. */
export function isOwn({ origin }: Scenario): boolean {
  return origin.purpose === "case"
    ? origin.isUnreported === true || /^(?:probe|raw)/.test(origin.testCase.origin ?? "")
    : origin.purpose !== "suite";
}

export function isFailure(outcome: Outcome): boolean {
  return outcome.kind === "crashed" || outcome.kind === "timed-out";
}

/** The crash or hang that a trace holds. */
export function failureOf({ exchanges, lateFaults }: Trace): Outcome | undefined {
  return (
    exchanges.find(({ outcome }) => isFailure(outcome))?.outcome ??
    lateFaults.find((fault) => fault.kind === "failure")?.outcome
  );
}

const NO_REPLY: Outcome = { kind: "unanswered", reason: "this showed after the reply" };

/** How a scenario ended: with its crash or hang, or else with its last reply. */
export function outcomeOf(trace: Trace): Outcome {
  return failureOf(trace) ?? trace.exchanges.at(-1)?.outcome ?? NO_REPLY;
}
