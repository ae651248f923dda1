import type { Examined } from "../../examining/examiner.js";
import type { Executor } from "../../execute/executor.js";
import { runLoop } from "../../execute/loop.js";
import { failureOf, type Trace } from "../../execute/scenario.js";
import { isTurnedAway } from "../../judging/trial.js";
import type { PlannedCase } from "../../planning/plan-cases.js";
import { agree, type CrowdReview, createCrowdReview, showsRateLimit } from "./crowd-review.js";
import type { DamageWatch } from "./damage/watch.js";
import type { Pace } from "./pace.js";
import type { ToolRun } from "./tool-run.js";

/**
 * Sends the next of a tool's cases: one, or as many of `wanted` as can be in flight together.
 * Gives the number that got a verdict, or undefined if none is left to send.
 */
export type Sender = (
  toolRun: ToolRun,
  wanted: number,
  shouldStop: () => boolean,
) => Promise<number | undefined>;

// A crowd is not stopped part way, and what follows a crash in it is sent again, so it stays short.
const MOST_WAVES = 16;

function judge(toolRun: ToolRun, planned: PlannedCase, examined: Examined): Promise<void> {
  toolRun.queue.remove(planned);
  return toolRun.judge(planned.position, examined);
}

/** A handler gives each call the outcome that it would get alone, so all its cases can be in flight. */
export function handlerSender(executor: Executor, capacity: number, onVerdict: () => void): Sender {
  return async (toolRun, _, shouldStop) => {
    const cases = toolRun.queue.peek(Number.POSITIVE_INFINITY);
    await runLoop(cases, capacity, shouldStop, async (planned) => {
      const trace = await executor.run(toolRun.scenarioOf(planned));
      await judge(toolRun, planned, await toolRun.examiner.examine(trace, toolRun.plain()));
      onVerdict();
    });
    return cases.length || undefined;
  };
}

export function serverSender(executor: Executor, pace: Pace, watch?: DamageWatch): Sender {
  const reviews = new Map<ToolRun, CrowdReview>();

  async function sendAlone(toolRun: ToolRun, planned: PlannedCase): Promise<Trace> {
    const began = performance.now();
    const trace = await executor.run(toolRun.scenarioOf(planned));
    if (!failureOf(trace)) pace.observe(toolRun.subject, performance.now() - began);
    return trace;
  }

  async function examineAlone(toolRun: ToolRun, trace: Trace): Promise<Examined> {
    const examined = await toolRun.examiner.examine(trace, toolRun.plain());
    const { trial } = examined;
    if ((trial.outcome.rateLimited || isTurnedAway(trial)) && showsRateLimit(trial))
      pace.slowDown(toolRun.subject, "rate-limit");
    reviews.get(toolRun)?.sawAlone(examined);
    return examined;
  }

  /** Judges the cases in order, as if they had gone one by one, and sends again whatever is in doubt. */
  async function sendCrowd(toolRun: ToolRun, cases: readonly PlannedCase[], width: number): Promise<number> {
    const { subject, examiner, queue } = toolRun;
    const review = reviews.get(toolRun) ?? createCrowdReview();
    reviews.set(toolRun, review);
    const { traces, disturbance } = await executor.runCrowd(cases.map(toolRun.scenarioOf), width);
    if (disturbance) pace.slowDown(subject, disturbance);
    let judged = 0;
    for (const [index, planned] of cases.entries()) {
      const trace = traces[index];
      if (!trace) break;
      if (!queue.isWorthSending(planned)) continue;
      // One call alone both confirms a fault and shows what varies in its message.
      let alone: Promise<Trace> | undefined;
      const traceAlone = (): Promise<Trace> => {
        alone ??= sendAlone(toolRun, planned);
        return alone;
      };
      const inCrowd = await examiner.examine(trace, toolRun.plain(), traceAlone);
      // The executor has confirmed a crash or hang already.
      const isSettled = failureOf(trace) || review.isTrusted(inCrowd);
      const examined = isSettled ? inCrowd : await examineAlone(toolRun, await traceAlone());
      await judge(toolRun, planned, examined);
      judged++;
      if (examined === inCrowd) continue;
      if (!agree(inCrowd, examined))
        pace.slowDown(subject, showsRateLimit(inCrowd.trial) ? "rate-limit" : "differs");
      if (pace.widthFor(toolRun) === 1) break;
    }
    return judged;
  }

  return async (toolRun, wanted) => {
    const width = pace.widthFor(toolRun);
    const cases = toolRun.queue.peek(
      width === 1 ? 1 : width * Math.min(MOST_WAVES, Math.ceil(wanted / width)),
    );
    const [first] = cases;
    if (!first) return undefined;
    if (cases.length > 1) return sendCrowd(toolRun, cases, width);
    const send = async (): Promise<Examined> => examineAlone(toolRun, await sendAlone(toolRun, first));
    const examined = await (watch ? watch.guard(toolRun, send) : send());
    if (examined) await judge(toolRun, first, examined);
    else toolRun.queue.remove(first);
    return 1;
  };
}
