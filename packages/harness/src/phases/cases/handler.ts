import type { Run } from "../../engine/run.js";
import { runtimeFaultIn } from "../../judging/runtime-fault.js";
import { handlerSubject } from "../../judging/subject.js";
import type { PhaseResult } from "../phase.js";
import { conclude } from "./conclude.js";
import { progressTeller } from "./progress.js";
import { runSchedule } from "./schedule.js";
import { handlerSender } from "./sender.js";
import { planTool } from "./tool-plan.js";
import { createToolRun } from "./tool-run.js";

export async function testHandler(run: Run): Promise<PhaseResult> {
  const { options, payloads, executor } = run;
  const subject = handlerSubject(options);
  const toolRun = createToolRun(run, subject, await planTool({ subject, options, payloads, toolIndex: 0 }));
  if (!toolRun.plan.isNamed) return conclude(run, []);

  const plainSent = toolRun.caseCount > 0 ? toolRun.sendPlain() : undefined;
  // The first call waits for the handler's worker to start, which is time enough to compile the validators
  // and the patterns that a refusal is searched with. V8 compiles a pattern once to bytecode, and then to machine code.
  for (const formats of [true, false]) {
    subject.violationsOf({}, { formats });
    runtimeFaultIn("refused", undefined);
  }
  await plainSent;

  const toolRuns = [toolRun];
  const onProgress = progressTeller(run.events, toolRuns);
  const capacity = Math.min(executor.capacity, options.workers ?? executor.capacity);
  const send = handlerSender(executor, capacity, () => onProgress(toolRun));
  await runSchedule(run, { toolRuns, outdated: [], send, capacity, onProgress });
  return conclude(run, toolRuns);
}
