import type { CheckName, Finding, Result } from "@toolshape/core";
import { runLoop } from "../calling/loop.js";
import type { Fault } from "../checks/check.js";
import { groupByCause } from "../findings/group-by-cause.js";
import type { Sighting } from "../findings/sighting.js";
import { mapLeaves } from "../json-walk.js";
import { responseOf } from "../judging/reply.js";
import { isUnjudged, type Trial } from "../judging/trial.js";
import { hasEnded, type RunContext } from "./run-context.js";
import { isWorthShrinking, shrink } from "./shrink.js";
import type { Examined, Workbench } from "./workbench.js";
import { type Entry, findingOf, sightingOf } from "./write-up.js";

/** The results and sightings of one tool. */
export interface Ledger {
  /** Recording a position again replaces its verdict and adds to its faults. */
  record(position: number, examined: Examined): void;
  /** Adds a fault that no one case shows. */
  add(fault: Fault, extra?: Partial<Finding>): void;
  /** Cuts down the input of each finding. */
  shrinkInputs(): Promise<void>;
  /** For each error that a server's state could explain, a step that sends its input again and notes if the fault is gone. */
  confirmations(): (() => Promise<void>)[];
  results(): Result[];
  sightings(): Sighting[];
}

const MAY_REST_ON_STATE: ReadonlySet<CheckName> = new Set([
  "internal-error",
  "output-schema",
  "malformed-result",
]);

export function createLedger(run: RunContext, bench: Workbench): Ledger {
  const { redaction, canary } = run;
  const toolName = bench.subject.name;
  const ofTool = toolName === undefined ? {} : { toolName };
  const results = new Map<number, Result>();
  const entries = new Map<string, Entry>();
  const caseless: Sighting[] = [];

  function recordResult(position: number, { testCase, classification, reply, outcome, probe }: Trial): void {
    const detail = reply.stance === "accepted" ? {} : { detail: redaction.quote(reply.text) };
    const result = {
      ...testCase,
      value: redaction.input(testCase.value),
      classification,
      ...ofTool,
      ...detail,
      position,
    };
    results.set(position, result);
    run.options.onEvent?.({
      type: "result",
      result,
      get response() {
        if (probe) return undefined;
        const response = responseOf(outcome);
        const mentionsCanary = canary.conceal(reply.everything()) !== reply.everything();
        return mentionsCanary
          ? mapLeaves(response, (leaf) => (typeof leaf === "string" ? canary.conceal(leaf) : leaf))
          : response;
      },
    });
  }

  /** The entries whose inputs the findings will show. */
  function speakers(): Entry[] {
    const inOrder = [...entries.values()].sort((a, b) => a.position - b.position);
    const entryOf = new Map(inOrder.map((entry) => [sightingOf(run, bench, entry), entry]));
    return groupByCause([...entryOf.keys()]).flatMap(([first]) => entryOf.get(first) ?? []);
  }

  async function confirm({ witness }: Entry): Promise<void> {
    const { trial, faults } = await bench.attempt(witness.trial.testCase, { atFaceValue: true });
    if (isUnjudged(trial) || faults.some(({ check }) => check === witness.fault.check)) return;
    witness.trial = { ...witness.trial, circumstance: "needs-earlier-calls" };
  }

  return {
    record(position, { trial, faults }) {
      if (!isUnjudged(trial)) recordResult(position, trial);
      for (const fault of faults) {
        const { path, random, name } = trial.testCase;
        const key = JSON.stringify([fault.check, fault.severity, fault.cause, path, fault.path, random]);
        const witness = { trial, faults, fault };
        const entry = entries.get(key) ?? { witness, position, cases: new Map() };
        if (position < entry.position) Object.assign(entry, { witness, position });
        entry.cases.set(position, name);
        entries.set(key, entry);
      }
    },
    add(fault, extra) {
      const finding = { ...findingOf(run, toolName, fault, fault.path ?? ""), ...extra };
      caseless.push({ finding, extent: fault.extent, cause: fault.cause, position: -1, unplaced: false });
    },
    async shrinkInputs() {
      // Even dropping a filter can make a tool delete more.
      if (bench.subject.role === "deletes") return;
      const { capacity } = run.caller;
      await runLoop(
        speakers(),
        capacity,
        () => hasEnded(run),
        async (entry) => {
          if (isWorthShrinking(entry.witness)) entry.witness = await shrink(bench, entry.witness, capacity);
        },
      );
    },
    confirmations: () =>
      speakers()
        .filter(({ witness: { fault } }) => fault.severity === "error" && MAY_REST_ON_STATE.has(fault.check))
        .map((entry) => () => confirm(entry)),
    results: () => [...results.values()],
    sightings: () => [...caseless, ...[...entries.values()].map((entry) => sightingOf(run, bench, entry))],
  };
}
