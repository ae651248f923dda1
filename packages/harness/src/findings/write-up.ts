import {
  type Excerpt,
  type Finding,
  isJsonObject,
  type Json,
  type Outcome,
  type ToolCall,
  toPointer,
  type UpstreamEvidence,
  type ValueSource,
} from "@toolshape/core";
import { excerptAt } from "@toolshape/instrument";
import type { Fault } from "../checks/check.js";
import { builtinCheck } from "../checks/list.js";
import { leavesOf } from "../json-walk.js";
import type { Trial } from "../judging/trial.js";
import { sinceOf } from "./editions.js";
import { fingerprintOf, formerFingerprintsOf, lineOf } from "./identity.js";
import { MASKED_MEMBER, type Redaction } from "./redaction.js";
import type { Rerun } from "./reproduce.js";
import type { Sighting } from "./sighting.js";
import { callsBefore } from "./steps.js";

/** A trial, and the one of its faults that it is to show. */
export interface Witness {
  trial: Trial;
  fault: Fault;
}

/** One fault at one place, with the cases that show it. */
export interface Occurrence {
  /** That of the earliest case, or a smaller one. */
  witness: Witness;
  position: number;
  /** Case names by position. */
  cases: Map<number, string>;
  /** The calls that fresh state needs before the fault shows. */
  setUp?: ToolCall[];
}

/** Puts faults into the words of a report. */
export interface WriteUp {
  /** For a fault of a whole tool, or without `toolName` of the server or the handler. */
  ofDefinition(fault: Fault, toolName?: string, plain?: Trial): Sighting;
  /** For a fault of the `protocol` phase, which `--case` picks by `protocolCase`. */
  ofProtocol(fault: Fault, protocolCase: string, toolName?: string): Sighting;
  /** @param sources Where the values in the tool's inputs came from. */
  ofCases(occurrence: Occurrence, sources: readonly ValueSource[], plain?: Trial): Sighting;
  /** For a fault that only several calls together show. */
  ofSteps(fault: Fault, toolName: string, told: Told): Sighting;
  /** For a fault in a request that the server makes, or in how it takes the answer. */
  ofUpstream(
    fault: Fault,
    input: Json,
    sources: readonly ValueSource[],
    upstream: UpstreamEvidence,
  ): Sighting;
}

/** The steps of a fault, already masked, and what else it takes to repeat them. */
export interface Told extends Required<Pick<Finding, "steps" | "expects">> {
  sources: readonly ValueSource[];
  rerun: Pick<Rerun, "phase" | "caseName">;
}

const AFTER_ALL_CASES = Number.MAX_SAFE_INTEGER;

/** The one property that the plain input lacks, which is then the one at fault. */
function addedProperty(input: Json, plain: Json | undefined): string {
  if (!isJsonObject(input) || !isJsonObject(plain)) return "";
  const added = Object.keys(input).filter((key) => !Object.hasOwn(plain, key));
  return added.length === 1 ? toPointer(added) : "";
}

/** All of them or none, since one may lead to another. */
export function sourcesUsedBy(input: Json, sources: readonly ValueSource[]): readonly ValueSource[] {
  const leaves = new Set(leavesOf(input));
  return sources.some(({ value }) => leaves.has(value)) ? sources : [];
}

/** A place that was read from a server's output gets no excerpt, since that output could name any file. */
function handlerExcerpt(outcome: Outcome | undefined): Excerpt | undefined {
  return outcome && "place" in outcome && outcome.place ? excerptAt(outcome.place) : undefined;
}

export function createWriteUp(redaction: Redaction, reproduce: (rerun: Rerun) => string): WriteUp {
  function findingOf(fault: Fault, trial: Partial<Trial>): Finding {
    const { check, severity, message, evidence, remedy, site, path = "" } = fault;
    const place = site ? redaction.mask(site.place) : fault.place;
    const source = site ? site.excerpt : handlerExcerpt(trial.outcome);
    const { toolName } = trial;
    return {
      check,
      severity,
      ...(toolName !== undefined && { toolName }),
      path,
      message,
      cases: [],
      evidence,
      reproduce: reproduce({ toolName, phase: builtinCheck(check)?.phase }),
      fingerprint: fingerprintOf(fault, trial),
      ...(fault.formerly && { formerFingerprints: formerFingerprintsOf(fault, trial) }),
      ...sinceOf(fault),
      ...(remedy && { remedy }),
      ...(place && { place }),
      ...(place && source && { source: redaction.source(source) }),
    };
  }

  function maskedSources(sources: readonly ValueSource[]): Pick<Finding, "valueSources"> {
    const valueSources = sources.map((source) => ({
      ...source,
      input: redaction.input(source.input),
      value: redaction.leaf(source.value, source.key),
    }));
    return sources.length > 0 ? { valueSources } : {};
  }

  return {
    ofSteps(fault, toolName, { steps, expects, sources, rerun }) {
      const called = new Set([...sources, ...steps.flat()].map((call) => call.toolName));
      const finding = {
        ...findingOf(fault, { toolName }),
        reproduce: reproduce({
          ...rerun,
          toolName,
          providers: [...called].filter((name) => name !== toolName),
        }),
        steps,
        expects,
        ...maskedSources(sources),
      };
      const { extent, cause, sharedCause } = fault;
      return { finding, extent, cause, sharedCause, position: AFTER_ALL_CASES, unplaced: false };
    },

    ofUpstream(fault, input, allSources, upstream) {
      const { toolName, plainValue } = upstream;
      const sources = sourcesUsedBy([input, plainValue ?? null], allSources);
      const providers = [...new Set(sources.map((source) => source.toolName))].filter(
        (name) => name !== toolName,
      );
      const finding = {
        ...findingOf(fault, { toolName }),
        input: redaction.input(input),
        reproduce: reproduce({ toolName, providers, phase: "upstream" }),
        upstream: {
          ...upstream,
          ...(plainValue !== undefined && { plainValue: redaction.input(plainValue) }),
        },
        ...maskedSources(sources),
      };
      const { extent, cause, sharedCause } = fault;
      return { finding, extent, cause, sharedCause, position: AFTER_ALL_CASES, unplaced: false };
    },

    ofDefinition(fault, toolName, plain) {
      const shown = fault.isOfPlainInput ? plain?.testCase : undefined;
      const finding = {
        ...findingOf(fault, { toolName }),
        ...(shown && { input: redaction.input(shown.value), cases: [shown.name] }),
      };
      const { extent, cause, sharedCause, schemaPlace } = fault;
      return { finding, extent, cause, sharedCause, schemaPlace, position: -1, unplaced: false };
    },

    ofProtocol(fault, protocolCase, toolName) {
      const command = reproduce({ phase: "protocol", caseName: protocolCase, withSameTools: true });
      const finding = { ...findingOf(fault, { toolName }), reproduce: command, protocolCase };
      return { finding, extent: fault.extent, cause: fault.cause, position: -1, unplaced: false };
    },

    ofCases({ witness: { trial, fault }, position, cases, setUp }, allSources, plain) {
      const { toolName, testCase, outcome, trace } = trial;
      const sources = sourcesUsedBy(testCase.value, allSources);
      const needsEarlierCalls =
        trace.circumstance === "needs-earlier-calls" || trace.circumstance === "unconfirmed";
      const before = callsBefore(sources, setUp);
      const finding: Finding = {
        ...findingOf(fault, trial),
        path: fault.path ?? (testCase.path || addedProperty(testCase.value, plain?.input)),
        cases: [...cases].sort(([a], [b]) => a - b).map(([, name]) => name),
        input: redaction.input(testCase.value),
        ...(testCase.literal && { literal: testCase.literal }),
        reproduce: reproduce({
          toolName,
          // As a pattern, a masked name still picks its case.
          caseName: redaction.labels(testCase).name.replace(MASKED_MEMBER, "*"),
          providers: [...new Set([...sources, ...before].map((call) => call.toolName))],
          random: testCase.random,
          wholeRun: needsEarlierCalls,
        }),
        ...(outcome.output && { output: redaction.tail(outcome.output) }),
        ...(needsEarlierCalls && { needsEarlierCalls }),
        ...(before.length > 0 && {
          steps: [...before, { toolName: toolName ?? "", input: testCase.value }].map((call) => ({
            ...call,
            input: redaction.input(call.input),
          })),
        }),
        ...maskedSources(sources),
      };
      const { extent, cause, sharedCause, onlyJoins } = fault;
      const unplaced = (fault.path ?? testCase.path) === "" || testCase.random === true;
      return { finding, extent, cause, sharedCause, onlyJoins, line: lineOf(fault), position, unplaced };
    },
  };
}
