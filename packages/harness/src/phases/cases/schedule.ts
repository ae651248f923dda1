// Sends the cases stage by stage. Within a stage, the tools take turns.
import type { Run } from "../../engine/run.js";
import type { Occurrence } from "../../findings/write-up.js";
import type { Sender } from "./sender.js";
import { stagesOf } from "./stages.js";
import type { ToolRun } from "./tool-run.js";
import {
  confirmWitness,
  mayRestOnState,
  shownOccurrences,
  showsInCrowd,
  shrinkWitnesses,
} from "./witnesses.js";

export interface Schedule {
  /** In order of testing. */
  toolRuns: readonly ToolRun[];
  /** Those whose plain input is sent again before their first turn. */
  outdated: readonly ToolRun[];
  /** Whether the state is damaged beyond repair, so that a plain input keeps its first verdict. Default: never. */
  isRuined?(): boolean;
  send: Sender;
  /** How many of one tool's calls may be in flight while its inputs are shrunk. */
  capacity: number;
  /** How many calls a server's tool may have in flight, and so how many tools may be shrunk side by side. Default: 1. */
  widthFor?(toolRun: ToolRun): number;
  onProgress(toolRun: ToolRun): void;
}

// Each change of tool costs a pause, and leaves a crowd's last wave half empty. So turns grow with the cases that a tool has had.
const TURNS = [
  { from: 0, cases: 4 },
  { from: 4, cases: 12 },
  { from: 16, cases: 24 },
  { from: 40, cases: 64 },
  { from: 104, cases: 256 },
];
// Lets noise arrive that would else be blamed on the next tool.
const PAUSE_AFTER_TURN_MS = 5;
// How long after its last case a server is watched for a crash, and the canary for an effect.
export const LAST_WATCH_MS = 250;
// Enough to see that it still answers.
const SHORTEST_WATCH_MS = 50;
// Under a time limit, the rest is for shrinking and confirming.
const SHARE_FOR_CASES = 0.9;

export async function runSchedule(
  run: Run,
  { toolRuns, send, capacity, widthFor = () => 1, onProgress, ...schedule }: Schedule,
): Promise<void> {
  const { executor, budget, writeUp, events } = run;
  const isServer = run.started.kind === "server";
  const byName = new Map(toolRuns.map((toolRun) => [toolRun.subject.name, toolRun]));
  const outdated = new Set(schedule.outdated);
  const casesSent = new Map<ToolRun, number>();
  const shrunk = new Set<Occurrence>();
  let lastCaseAt = performance.now();

  const within = (share: number): (() => boolean) => {
    const isUsedUp = budget.allot(share);
    return () => isUsedUp() || executor.lost() !== undefined;
  };

  const widthOfRepeats = (toolRun: ToolRun): number =>
    toolRun.record.occurrences().every(showsInCrowd) ? widthFor(toolRun) : 1;

  async function judgeLateTraces(): Promise<void> {
    for (const trace of executor.takeLateTraces()) {
      const { origin } = trace.scenario;
      if (origin.purpose === "case") await byName.get(origin.toolName)?.judgeLate(origin.position, trace);
    }
  }

  async function takeTurn(toolRun: ToolRun, isAlone: boolean, shouldStop: () => boolean): Promise<void> {
    const isFirst = !casesSent.has(toolRun);
    let sent = casesSent.get(toolRun) ?? 0;
    const goal = sent + (TURNS.findLast(({ from }) => from <= sent)?.cases ?? 0);
    if (isFirst) events.testing(toolRun.subject.name, toolRun.caseCount);
    if (outdated.delete(toolRun) && !schedule.isRuined?.()) await toolRun.sendPlain();
    if (isFirst) await toolRun.calibrate().then(toolRun.reviewPlain);
    while (sent < goal && !shouldStop()) {
      sent += (await send(toolRun, goal - sent, shouldStop)) ?? goal - sent;
      await judgeLateTraces();
      onProgress(toolRun);
    }
    casesSent.set(toolRun, sent);
    lastCaseAt = performance.now();
    if (isAlone && toolRun.queue.size() > 0) return;
    await executor.settle(PAUSE_AFTER_TURN_MS);
    await judgeLateTraces();
  }

  async function testStage(stage: readonly ToolRun[], share: number): Promise<void> {
    const [isOverForCases, isOver] = [within(share * SHARE_FOR_CASES), within(share)];
    const hasTurn = (toolRun: ToolRun): boolean => toolRun.queue.size() > 0 || !casesSent.has(toolRun);
    const isCheap = (toolRun: ToolRun): boolean => hasTurn(toolRun) && !toolRun.queue.stopRules.isCostly();
    await judgeLateTraces();
    // A tool whose failures are costly to trace waits until the others are done.
    for (const isDue of [isCheap, hasTurn]) {
      while (!isOverForCases() && stage.some(isDue)) {
        for (const toolRun of stage) {
          const shouldStop = (): boolean => isOverForCases() || !isDue(toolRun);
          if (!shouldStop()) await takeTurn(toolRun, stage.length === 1, shouldStop);
        }
      }
    }
    await executor.sideBySide(stage, widthOfRepeats, async (toolRun) => {
      const shown = shownOccurrences(toolRun, writeUp).filter((occurrence) => !shrunk.has(occurrence));
      for (const occurrence of shown) shrunk.add(occurrence);
      await shrinkWitnesses(toolRun, shown, capacity, isOver);
    });
  }

  const stages = stagesOf(toolRuns, run.options.maxTime !== undefined);
  let toolsLeft = toolRuns.length;
  for (const stage of stages) {
    await testStage(stage, stage.length / toolsLeft);
    toolsLeft -= stage.length;
  }
  // Under a time limit, a stage that its share did not cover gets what the later ones have left.
  for (const stage of stages) if (stage.some(({ queue }) => queue.size() > 0)) await testStage(stage, 1);

  if (isServer)
    await executor.settle(Math.max(SHORTEST_WATCH_MS, lastCaseAt + LAST_WATCH_MS - performance.now()));
  await judgeLateTraces();
  const doubtfulOf = (toolRun: ToolRun): Occurrence[] =>
    shownOccurrences(toolRun, writeUp).filter(mayRestOnState);
  const doubtful = toolRuns.filter((toolRun) => doubtfulOf(toolRun).length > 0);
  if (doubtful.length === 0 || !executor.restart()) return;
  await executor.sideBySide(doubtful, widthOfRepeats, async (toolRun) => {
    for (const occurrence of doubtfulOf(toolRun)) await confirmWitness(toolRun, occurrence);
  });
}
