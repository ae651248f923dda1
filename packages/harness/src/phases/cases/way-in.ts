import { type Case, canonicalJson, type Json, ToolshapeError } from "@toolshape/core";
import type { ComparedString } from "@toolshape/instrument";
import type { Run } from "../../engine/run.js";
import { runtimeFaultIn } from "../../judging/runtime-fault.js";
import { toolSubject } from "../../judging/subject.js";
import { getsThrough, isTurnedAway, succeeded } from "../../judging/trial.js";
import type { ChosenTool } from "../../planning/choose-tools.js";
import { createCandidates } from "../../values/candidates.js";
import { comparedStringsOf } from "../../values/compared-values.js";
import { usersValues } from "../../values/given-values.js";
import { createKnownValues } from "../../values/known-values.js";
import { createSeenValues } from "../../values/seen-values.js";
import { slotsOf } from "../../values/slots.js";
import { crashingCase, furtherCases } from "./further-cases.js";
import { type Attempt, type Change, createChanges } from "./input-changes.js";
import { createInputSearch, type Entered, findsNothing, type InputSearch } from "./input-search.js";
import { type Hints, planTool } from "./tool-plan.js";
import { createToolRun, type ToolRun } from "./tool-run.js";

/** A server's tool, with the best plan for it so far. */
export interface ToolEntry extends ChosenTool {
  toolRun?: ToolRun;
}

/** Looks for a plain input that gets into each tool, since all its other cases vary that one. */
export interface WayInSearch {
  /**
   * Sends each tool its plain input, and again while other tools' replies give better values for it.
   * @param forValuesOnly Whether to call the tools even if none of their cases is wanted.
   */
  tryKnownValues(entries: readonly ToolEntry[], forValuesOnly?: boolean): Promise<void>;
  /** Finds the tools whose plain input was refused without `isError`, and tells whether there are any. */
  uncoverRefusals(): Promise<boolean>;
  /** For the tools that still turn their plain input away, tries its variants. */
  tryVariants(entries: readonly ToolEntry[]): Promise<void>;
  /** For the tools that are still not entered, tries other values for their properties. */
  tryCandidates(entries: readonly ToolEntry[]): Promise<void>;
}

/** Whether a tool has refused its plain input, found nothing for it, or crashed on it. */
export function isShut({ toolRun }: ToolEntry): boolean {
  if (!toolRun) return false;
  const plain = toolRun.plain();
  return isTurnedAway(plain) || findsNothing(plain, toolRun.subject) || plain?.outcome.kind === "crashed";
}

// Each round lets a chain such as projects, tickets, comments grow by at least one tool.
const MOST_ROUNDS = 4;
// A tool's calls by the end of each pass. Most are kept until the other tools have shown what works.
const CALLS_BY_PASS = [8, 24, 34, 40];

const isSame = (a: Json = null, b: Json = null): boolean => canonicalJson(a) === canonicalJson(b);

export function createWayInSearch(
  run: Run,
  tested: readonly ToolEntry[],
  shouldStop: () => boolean,
): WayInSearch {
  const { options, payloads, instrument, secrets } = run;
  const knownValues = createKnownValues(usersValues(options));
  const seenValues = createSeenValues(usersValues(options));
  let compared: ComparedString[] = [];
  const candidatesFor = createCandidates(run, knownValues, seenValues, () => compared);
  const searches = new WeakMap<ToolRun, InputSearch>();
  /** The first input of each search that killed the server. */
  const crashes = new WeakMap<ToolRun, Change>();
  /** How many writing tools have been entered. One may have made what an input that was refused needs. */
  let writes = 0;
  const writesAtLastTry = new WeakMap<ToolRun, number>();
  let plainsSent = 0;

  // The tools that read come first.
  const workingTool = (): ToolRun | undefined =>
    tested.find(({ role, toolRun }) => role !== "deletes" && succeeded(toolRun?.plain()))?.toolRun;

  async function plan(entry: ToolEntry, hints: Hints): Promise<ToolRun | undefined> {
    const subject = entry.toolRun?.subject ?? toolSubject(entry.tool, entry.role, options);
    try {
      const planned = await planTool(
        { subject, options, payloads, toolIndex: entry.index, instrument, secrets },
        hints,
      );
      const reportsPlain = planned.reportsPlain && entry.skipped === undefined;
      return createToolRun(run, subject, { ...planned, reportsPlain }, workingTool);
    } catch (error) {
      if (!(error instanceof ToolshapeError) || error.code !== "bad-schema") throw error;
      Object.assign(entry, { skipped: error.message, callable: false });
      return undefined;
    }
  }

  const knownValuesFor = ({ tool, role }: ToolEntry): Hints => ({
    valuesFor: (path) => knownValues.valuesFor(tool.name, role, path),
  });

  /** Sends a plan's plain input, and keeps the plan unless it does worse than the last. Tells whether it got in. */
  async function tryPlan(entry: ToolEntry, toolRun: ToolRun, entered?: Entered): Promise<boolean> {
    const { role, tool } = entry;
    const earlier = entry.toolRun?.plain();
    run.events.progress({
      toolName: tool.name,
      toolsDone: 0,
      toolCount: tested.length,
      casesDone: plainsSent++,
    });
    // What has just been created or deleted cannot be so again.
    const isDone = entered && role !== "reads" && isSame(toolRun.plan.plainCase?.value, entered.input);
    const plain = await toolRun.sendPlain(isDone ? entered.trial.trace : undefined);
    writesAtLastTry.set(toolRun, writes);
    const isRefused =
      isTurnedAway(plain) && runtimeFaultIn(plain?.reply.text ?? "", plain?.input) === undefined;
    if (!earlier || !isRefused || isTurnedAway(earlier)) entry.toolRun = toolRun;
    if (plain?.outcome.kind !== "returned" || !succeeded(plain)) return false;
    if (role !== "reads") writes++;
    const { sources } = toolRun.plan;
    const call = {
      toolName: tool.name,
      role,
      input: plain.input ?? null,
      result: plain.outcome.value,
      sources,
    };
    knownValues.add(call);
    seenValues.add(call, slotsOf(call.input, toolRun.subject), entered?.chosen);
    return true;
  }

  async function withKnownValues(entry: ToolEntry, forValuesOnly: boolean): Promise<boolean> {
    const { role, toolRun: earlier } = entry;
    const plain = earlier?.plain();
    // A tool that writes is called again only if it has done nothing yet.
    const mayRetry = isTurnedAway(plain) || (role === "reads" && succeeded(plain));
    if (plain && !(mayRetry && earlier?.plan.isOutdated())) return false;
    const toolRun = await plan(entry, knownValuesFor(entry));
    if (!toolRun) return false;
    if (plain && role !== "reads" && isSame(toolRun.plan.plainCase?.value, earlier?.plan.plainCase?.value))
      return false;
    if (plain || forValuesOnly || entry.named || toolRun.plan.isNamed) return tryPlan(entry, toolRun);
    entry.toolRun = toolRun;
    return false;
  }

  /** Another member of an enum or a union, or an optional property, may be what a tool wants. */
  async function withVariants(entry: ToolEntry): Promise<boolean> {
    if (!entry.toolRun || !isTurnedAway(entry.toolRun.plain())) return false;
    const {
      subject,
      examiner,
      plain,
      plan: { plainCase, variants, sources },
    } = entry.toolRun;
    // A variant must not get the credit for what another tool has made since.
    const again =
      options.sandbox && plainCase && writesAtLastTry.get(entry.toolRun) !== writes ? [plainCase] : [];
    for (const variant of subject.examples.length > 0 ? [] : [...again, ...variants]) {
      const { trial } = await examiner.experiment(variant, plain());
      const entered = { input: variant.value, chosen: new Map(), trial };
      if (isTurnedAway(trial) && !shouldStop()) continue;
      if (!getsThrough(trial)) break;
      const toolRun = await plan(entry, {
        ...knownValuesFor(entry),
        wayIn: { input: variant.value, sources, afterWrites: writes },
      });
      return toolRun !== undefined && tryPlan(entry, toolRun, entered);
    }
    return false;
  }

  /** A plan around the attempt's input, which also has the input that killed the server in the search. */
  function planAfterSearch(
    entry: ToolEntry,
    earlier: ToolRun,
    attempt: Attempt,
    cases: readonly Case[],
  ): Promise<ToolRun | undefined> {
    const crash = crashes.get(earlier);
    const chosen = [...attempt.chosen.values(), ...(crash?.chosen.values() ?? [])];
    const sources = [...earlier.plan.sources, ...chosen.flatMap((each) => each.sources ?? [])];
    const further = crash ? [...cases, crashingCase(crash)] : cases;
    return plan(entry, {
      ...knownValuesFor(entry),
      wayIn: { input: attempt.input, sources, further, afterWrites: writes },
    });
  }

  /** For a tool that the search has crashed, and has not got into. */
  async function keepCrash(entry: ToolEntry): Promise<void> {
    const { toolRun: earlier } = entry;
    const input = earlier?.plan.plainCase?.value;
    if (!earlier || input === undefined || !crashes.has(earlier)) return;
    const toolRun = await planAfterSearch(entry, earlier, { input, chosen: new Map() }, []);
    if (toolRun) await tryPlan(entry, toolRun);
  }

  async function withCandidates(entry: ToolEntry, mostCalls: number): Promise<boolean> {
    const { toolRun: earlier } = entry;
    const first = earlier?.plain();
    if (!earlier || !first || !isShut(entry) || earlier.subject.examples.length > 0) return false;
    const search =
      searches.get(earlier) ?? createInputSearch(earlier, first, createChanges(run, earlier, candidatesFor));
    searches.set(earlier, search);
    compared = (await comparedStringsOf(instrument)).filter(({ isReached }) => isReached);
    const entered = await search({
      mostCalls,
      shouldStop,
      isStateNew: writesAtLastTry.get(earlier) !== writes,
      onCrash(change) {
        // A plain input that crashes the tool is a case already.
        if (first.outcome.kind !== "crashed" && !crashes.has(earlier)) crashes.set(earlier, change);
      },
    });
    writesAtLastTry.set(earlier, writes);
    if (!entered) return false;
    const further = furtherCases(entered, first, earlier.subject);
    const toolRun = await planAfterSearch(entry, earlier, entered, further);
    return toolRun !== undefined && tryPlan(entry, toolRun, entered);
  }

  async function tryCandidates(entries: readonly ToolEntry[]): Promise<void> {
    for (const deletes of [false, true])
      for (const mostCalls of CALLS_BY_PASS)
        for (const entry of entries.filter(({ role }) => (role === "deletes") === deletes))
          await withCandidates(entry, mostCalls);
    for (const entry of entries) await keepCrash(entry);
  }

  async function inRounds(
    entries: readonly ToolEntry[],
    attempt: (entry: ToolEntry) => Promise<boolean>,
    rounds: number,
  ): Promise<void> {
    for (let round = 0, gotIn = true; gotIn && round < rounds; round++) {
      gotIn = false;
      for (const entry of entries) gotIn = (!shouldStop() && (await attempt(entry))) || gotIn;
    }
  }

  return {
    tryKnownValues: (entries, forValuesOnly = false) =>
      inRounds(entries, (entry) => withKnownValues(entry, forValuesOnly), MOST_ROUNDS),
    async uncoverRefusals() {
      // An invalid write may damage what the others read, so a tool that writes gets its controls only in its turn.
      for (const { role, toolRun } of tested)
        if (role === "reads" && !shouldStop()) await toolRun?.calibrate();
      let isAnyRefused = false;
      for (const { tool, toolRun } of tested) {
        if (!(await toolRun?.reviewPlain())) continue;
        knownValues.forget(tool.name);
        seenValues.forget(tool.name);
        isAnyRefused = true;
      }
      return isAnyRefused;
    },
    tryVariants: (entries) => inRounds(entries, withVariants, 1),
    tryCandidates,
  };
}
