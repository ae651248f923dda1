// Gives each tool's cases a fresh state of their own, so that one tool's damage spoils no other's verdicts.

import type { Budget } from "../../engine/budget.js";
import { type Afresh, onOwnCopy } from "../../engine/fresh-run.js";
import type { Run } from "../../engine/run.js";
import { runLoop } from "../../execute/loop.js";
import type { Step } from "../../execute/scenario.js";
import type { Sighting } from "../../findings/sighting.js";
import { succeeded } from "../../judging/trial.js";
import type { Copies } from "../../state/copies.js";
import type { PhaseResult } from "../phase.js";
import { testedNoun } from "../tested-noun.js";
import { withoutBloat } from "./bloat.js";
import { faultsOfTool } from "./conclude.js";
import { createDamageWatch } from "./damage/watch.js";
import { findNeededSteps, toolCallsIn } from "./needed-steps.js";
import { createPace } from "./pace.js";
import { progressTeller } from "./progress.js";
import { runSchedule } from "./schedule.js";
import { serverSender } from "./sender.js";
import { setUpsFor } from "./set-ups.js";
import { createToolRun, type ToolRun } from "./tool-run.js";
import type { ToolEntry } from "./way-in.js";
import { shownOccurrences } from "./witnesses.js";

export interface OnOwnStates {
  /** The faults of whole tools, which have to be looked for while their copies still run. */
  ofTools: Map<ToolRun, Sighting[]>;
  damage: Pick<PhaseResult, "sightings" | "notes">;
  /** Why a copy could not be started again. */
  lost?: string;
}

interface Placed {
  run: Run;
  toolRun: ToolRun;
  setUp: readonly Step[];
}

// Beyond this, too little time would be left for the cases.
const LARGEST_SHARE_OF_STARTS = 0.4;

/** How much of the time that is left would go on a start for each of `tools`. */
function shareOfStarts({ startMs, budget }: Run, { most }: Copies, tools: number): number {
  return Math.min(1, (startMs * tools) / most / Math.max(1, budget.leftMs()));
}

/** The copies to test `tested` on, unless they have to share one state, and a note of why if the reader should know. */
export function copiesFor(run: Run, tested: readonly ToolEntry[]): { copies?: Copies; remark?: string } {
  const { copies, sandbox } = run;
  // A reset may be slow, and is of no use while nothing writes.
  if (!copies || (!sandbox && tested.every(({ role }) => role === "reads"))) return {};
  if (shareOfStarts(run, copies, tested.length) <= LARGEST_SHARE_OF_STARTS) return { copies };
  return {
    remark: `The tools shared one state, since --max-time left no time to start ${testedNoun(run)} for each.`,
  };
}

function partOf(budget: Budget, part: number): Budget {
  const isOver = budget.allot(part);
  return {
    ...budget,
    allot(share) {
      const isUsedUp = budget.allot(part * share);
      return () => isOver() || isUsedUp();
    },
  };
}

/** Sends a tool's plain input on fresh state, behind the first set-up under which it does as well as it did before. */
async function place(first: ToolRun, setUps: readonly Step[][], afresh: Afresh): Promise<Placed> {
  const others = first.queue.peek(Number.POSITIVE_INFINITY);
  for (let index = 0; ; index++) {
    const setUp = setUps[index] ?? [];
    const run = afresh(setUp);
    const toolRun = createToolRun(run, first.subject, { ...first.plan, others });
    const isAsGood = succeeded(await toolRun.sendPlain()) || !succeeded(first.plain());
    if (isAsGood || index >= setUps.length - 1) return { run, toolRun, setUp };
  }
}

/** Tests as many tools side by side as there are copies, and leaves each entry with the run that did it. */
export async function testOnOwnStates(
  run: Run,
  copies: Copies,
  entries: readonly ToolEntry[],
): Promise<OnOwnStates> {
  const { budget, writeUp } = run;
  // A tool that is not tested may still have made what another needs.
  const firstRuns = entries.flatMap(({ toolRun }) => toolRun ?? []);
  const tested = entries.filter(({ skipped }) => skipped === undefined);
  const onProgress = progressTeller(
    run.events,
    tested.flatMap(({ toolRun }) => toolRun ?? []),
  );
  const seen: OnOwnStates = { ofTools: new Map(), damage: { sightings: [], notes: [] } };
  const shouldStop = (): boolean => budget.signal.aborted || seen.lost !== undefined;

  async function testTool(entry: ToolEntry, first: ToolRun, left: number, afresh: Afresh): Promise<void> {
    const { run: own, toolRun, setUp } = await place(first, setUpsFor(first, firstRuns), afresh);
    // Each tool to come needs the time for its own start first.
    const share = partOf(
      budget,
      Math.min(1, copies.most / left) * (1 - shareOfStarts(run, copies, left - 1)),
    );
    const { executor } = own;
    const watch = withoutBloat(createDamageWatch(own, firstRuns), own);
    const send = serverSender(executor, createPace(1, true), watch);
    await runSchedule(
      { ...own, budget: share },
      { toolRuns: [toolRun], outdated: [], send, capacity: 1, onProgress },
    );
    seen.lost ??= executor.lost();
    // A run that ends just now keeps the result that the plain input had.
    if (toolRun.record.size() < first.record.size()) return;
    entry.toolRun = toolRun;
    seen.ofTools.set(toolRun, await faultsOfTool(own, toolRun));
    await findNeededSteps(toolRun, shownOccurrences(toolRun, writeUp), setUp, afresh, share.allot(1));
    const { sightings, notes } = await watch.conclude(() => afresh([]), toolCallsIn(setUp));
    seen.damage.sightings.push(...sightings);
    seen.damage.notes.push(...notes);
  }

  await runLoop(tested, copies.most, shouldStop, async (entry, index) => {
    const { toolRun } = entry;
    if (toolRun)
      await onOwnCopy(run, copies, (afresh) => testTool(entry, toolRun, tested.length - index, afresh));
  });
  return seen;
}
