import type { Run } from "../../engine/run.js";
import { createExaminer, type Examined, type Examiner } from "../../examining/examiner.js";
import { failureOf, type Scenario, type Trace } from "../../execute/scenario.js";
import type { Subject } from "../../judging/subject.js";
import type { Trial } from "../../judging/trial.js";
import type { PlannedCase } from "../../planning/plan-cases.js";
import { type CaseQueue, createCaseQueue } from "./case-queue.js";
import type { ToolPlan } from "./tool-plan.js";
import { createToolRecord, type ToolRecord } from "./tool-record.js";

/** The testing of one tool under one plan. */
export interface ToolRun {
  readonly subject: Subject;
  readonly plan: Omit<ToolPlan, "others">;
  /** How many cases this run reports on. */
  readonly caseCount: number;
  readonly examiner: Examiner;
  readonly queue: CaseQueue;
  readonly record: ToolRecord;
  /** What the reader should know that no finding says. */
  readonly remarks: ReadonlySet<string>;
  /** The trial of the plain input, once it has been sent. */
  plain(): Trial | undefined;
  /** How long the plain input took. */
  plainMs(): number;
  /** Set once the server has stopped accepting the credentials. */
  lockout(): string | undefined;
  sendPlain(): Promise<Trial | undefined>;
  scenarioOf(planned: PlannedCase): Scenario;
  /** Gives a case its verdict. */
  judge(position: number, examined: Examined): void;
  /** Adds what showed only after a case's reply. */
  judgeLate(position: number, trace: Trace): Promise<void>;
}

function remarkOn({ outcome, testCase }: Trial, isPlain: boolean): string | undefined {
  if (outcome.onlyInSequence)
    return `${testCase.name} failed after earlier calls and not alone: ${outcome.onlyInSequence}`;
  if (outcome.kind === "unanswered") return `Some cases got no verdict: ${outcome.reason}.`;
  // A tool that is slow from its first call on is skipped, which says so already.
  if (outcome.kind !== "timed-out" || !outcome.progressing || isPlain) return undefined;
  return "Some cases got no verdict: the tool was still reporting progress at the deadline.";
}

export function createToolRun(run: Run, subject: Subject, { others, ...plan }: ToolPlan): ToolRun {
  const { executor, budget, redaction } = run;
  const examiner = createExaminer(run, subject, plan.sources);
  const queue = createCaseQueue(others, run.payloads);
  const record = createToolRecord(redaction, run.events);
  const remarks = new Set<string>();
  let plain: Trial | undefined;
  let plainMs = 0;
  let lockout: string | undefined;

  const scenarioOf = ({ testCase, position }: PlannedCase): Scenario =>
    examiner.scenarioOf(
      { purpose: "case", toolName: subject.name, testCase, position },
      !queue.stopRules.hasHung(testCase),
    );

  function learnFrom(trial: Trial, position: number): void {
    if (budget.signal.aborted || executor.lost() !== undefined) return;
    // A handler's workers absorb its hangs, and each of its cases is promised a result.
    if (subject.kind === "server") queue.observe(trial, position);
    if (trial.outcome.kind === "unanswered" && trial.reply.text.includes("HTTP 401"))
      lockout = trial.reply.text;
    const remark = remarkOn(trial, position === 0);
    if (remark !== undefined) remarks.add(redaction.quote(remark));
  }

  function keep(position: number, examined: Examined): void {
    if (position > 0 || plan.reportsPlain) record.add(position, examined);
  }

  function judge(position: number, examined: Examined): void {
    learnFrom(examined.trial, position);
    keep(position, examined);
  }

  return {
    subject,
    plan,
    caseCount: others.length + Number(plan.reportsPlain && plan.plainCase !== undefined),
    examiner,
    queue,
    record,
    remarks,
    scenarioOf,
    judge,
    plain: () => plain,
    plainMs: () => plainMs,
    lockout: () => lockout,
    async sendPlain() {
      if (!plan.plainCase) return undefined;
      const began = performance.now();
      const trace = await executor.run(scenarioOf({ testCase: plan.plainCase, position: 0 }));
      plainMs = performance.now() - began;
      const examined = await examiner.examine(trace, undefined);
      judge(0, examined);
      plain = examined.trial;
      return plain;
    },
    async judgeLate(position, trace) {
      const examined = await examiner.examine(trace, plain);
      // Late noise or a late effect leaves the case's result as it is.
      if (failureOf(trace)) learnFrom(examined.trial, position);
      keep(position, examined);
    },
  };
}
