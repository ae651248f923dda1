import { type Finding, isJsonObject, type Json, type Result, toPointer } from "@toolshape/core";
import { runLoop } from "../calling/loop.js";
import type { Fault } from "../checks/check.js";
import { groupByCause } from "../findings/group-by-cause.js";
import { fingerprintOf, type Sighting } from "../findings/sighting.js";
import { leavesOf, mapLeaves } from "../json-walk.js";
import { responseOf } from "../judging/reply.js";
import { isUnjudged, type Trial } from "../judging/trial.js";
import { hasEnded, type RunContext } from "./run-context.js";
import { isWorthShrinking, shrink, type Witness } from "./shrink.js";
import type { Examined, Workbench } from "./workbench.js";

/** The results and sightings of one tool. */
export interface Ledger {
  /** Recording a position again replaces its verdict and adds to its faults. */
  record(position: number, examined: Examined): void;
  /** Adds a fault that no one case shows. */
  add(fault: Fault, extra?: Partial<Finding>): void;
  /** Cuts down the input of each finding. */
  shrinkInputs(): Promise<void>;
  results(): Result[];
  sightings(): Sighting[];
}

interface Entry {
  /** That of the earliest case, or a smaller one. */
  witness: Witness;
  position: number;
  /** Case names by position. */
  cases: Map<number, string>;
}

/** The one property that the plain input lacks, which is then the one at fault. */
function addedProperty(input: Json, plain: Json | undefined): string {
  if (!isJsonObject(input) || !isJsonObject(plain)) return "";
  const added = Object.keys(input).filter((key) => !Object.hasOwn(plain, key));
  return added.length === 1 ? toPointer(added) : "";
}

export function createLedger(run: RunContext, bench: Workbench): Ledger {
  const { redaction, canary } = run;
  const toolName = bench.subject.name;
  const ofTool = toolName === undefined ? {} : { toolName };
  const results = new Map<number, Result>();
  const entries = new Map<string, Entry>();
  const caseless: Sighting[] = [];

  function findingOf(fault: Fault, path: string): Finding {
    const { check, severity, message, evidence, remedy, place } = fault;
    const fingerprint = fingerprintOf(fault, toolName, path);
    const reproduce = run.reproduce({ toolName });
    return {
      check,
      severity,
      ...ofTool,
      path,
      message,
      cases: [],
      evidence,
      reproduce,
      fingerprint,
      ...(remedy && { remedy }),
      ...(place && { place }),
    };
  }

  function sightingOf({ witness: { trial, fault }, position, cases }: Entry): Sighting {
    const { testCase, outcome, circumstance } = trial;
    const path = fault.path ?? testCase.path;
    const leaves = new Set(leavesOf(testCase.value));
    const sources = bench.sources.some(({ value }) => leaves.has(value)) ? bench.sources : [];
    const needsEarlierCalls = circumstance === "needs-earlier-calls" || circumstance === "unconfirmed";
    const finding: Finding = {
      ...findingOf(fault, path),
      path: fault.path ?? (path || addedProperty(testCase.value, bench.plain?.input)),
      cases: [...cases].sort(([a], [b]) => a - b).map(([, name]) => name),
      input: redaction.input(testCase.value),
      reproduce: run.reproduce({
        toolName,
        caseName: testCase.name,
        providers: [...new Set(sources.map((source) => source.toolName))],
        random: testCase.random,
        wholeRun: needsEarlierCalls,
      }),
      ...(outcome.output && { output: redaction.tail(outcome.output) }),
      ...(needsEarlierCalls && { needsEarlierCalls }),
      ...(sources.length > 0 && {
        valueSources: sources.map((source) => ({ ...source, input: redaction.input(source.input) })),
      }),
    };
    const { extent, cause, sharedCause } = fault;
    return {
      finding,
      extent,
      cause,
      sharedCause,
      position,
      unplaced: path === "" || testCase.random === true,
    };
  }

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

  return {
    record(position, { trial, faults }) {
      if (!isUnjudged(trial)) recordResult(position, trial);
      for (const fault of faults) {
        const { path, random, name } = trial.testCase;
        const key = JSON.stringify([fault.check, fault.severity, fault.cause, path, fault.path, random]);
        const witness = { trial, faults, fault };
        const entry = entries.get(key) ?? { witness, position, cases: new Map() };
        if (position < entry.position) Object.assign(entry, { witness, position });
        entries.set(key, entry).get(key)?.cases.set(position, name);
      }
    },
    add(fault, extra) {
      const finding = { ...findingOf(fault, fault.path ?? ""), ...extra };
      caseless.push({ finding, extent: fault.extent, cause: fault.cause, position: -1, unplaced: false });
    },
    async shrinkInputs() {
      // Even dropping a filter can make a tool delete more.
      if (bench.subject.role === "deletes") return;
      const inOrder = [...entries.values()].sort((a, b) => a.position - b.position);
      const entryOf = new Map(inOrder.map((entry) => [sightingOf(entry), entry]));
      const speakers = groupByCause([...entryOf.keys()]).flatMap(([first]) => entryOf.get(first) ?? []);
      const { capacity } = run.caller;
      await runLoop(
        speakers,
        capacity,
        () => hasEnded(run),
        async (entry) => {
          if (isWorthShrinking(entry.witness)) entry.witness = await shrink(bench, entry.witness, capacity);
        },
      );
    },
    results: () => [...results.values()],
    sightings: () => [...caseless, ...[...entries.values()].map(sightingOf)],
  };
}
