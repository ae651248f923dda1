import type { Json, ToolCall } from "@toolshape/core";
import { builtinCheck } from "../../checks/list.js";
import type { Run } from "../../engine/run.js";
import { createExaminer, type Examined, type Examiner } from "../../examining/examiner.js";
import { isMadeUp, isMadeUpReply } from "../../execute/made-up.js";
import { failureOf, type Scenario, type Trace } from "../../execute/scenario.js";
import type { Subject } from "../../judging/subject.js";
import { succeeded, type Trial } from "../../judging/trial.js";
import type { PlannedCase } from "../../planning/plan-cases.js";
import { testedNoun } from "../tested-noun.js";
import { type CaseQueue, createCaseQueue } from "./case-queue.js";
import { limitMetBy } from "./sandbox-limits.js";
import { createSecondOpinion } from "./second-opinion.js";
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
  /** The plain input as a call to make again. */
  plainCall(): ToolCall;
  /** The first valid input that led to an HTTP request, where those are seen. */
  requestingInput(): Json | undefined;
  /** How long a call takes: the plain input, or the quickest valid one since, as a first call may have had to warm up. */
  callMs(): number;
  /** How the server stopped answering this tool properly, if it did. */
  outage(): string | undefined;
  /** Learns how the tool words its refusals. Only the first call of this sends anything. */
  calibrate(): Promise<void>;
  /** Judges the plain input again if it has turned out to be refused, and tells whether it has. */
  reviewPlain(): Promise<boolean>;
  /** @param answered The call with this very input that has just been made, where a second would not do the same. */
  sendPlain(answered?: Trace): Promise<Trial | undefined>;
  scenarioOf(planned: PlannedCase): Scenario;
  /** Gives a case its verdict, unless a control shows that its input is not the cause. */
  judge(position: number, examined: Examined): Promise<void>;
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

/** @param workingTool Another tool whose plain input has worked, as a control for the whole server. */
export function createToolRun(
  run: Run,
  subject: Subject,
  { others, ...plan }: ToolPlan,
  workingTool?: () => ToolRun | undefined,
): ToolRun {
  const { executor, budget, redaction } = run;
  const examiner = createExaminer(run, subject, plan.sources, plan.controls);
  const queue = createCaseQueue(others, run.payloads);
  const record = createToolRecord(redaction, run.events);
  const remarks = new Set<string>();
  let plain: Trial | undefined;
  let callMs = 0;
  let requestingInput: Json | undefined;
  let outage: string | undefined;
  let calibration: Promise<void> | undefined;
  const secondOpinion = createSecondOpinion({ examiner, plain: () => plain }, workingTool);

  const scenarioOf = ({ testCase, position }: PlannedCase): Scenario =>
    examiner.scenarioOf(
      {
        purpose: "case",
        toolName: subject.name,
        testCase,
        position,
        isUnreported: position === 0 && !plan.reportsPlain,
      },
      !queue.stopRules.hasHung(testCase),
    );

  function learnFrom(trial: Trial, position: number): void {
    if (budget.signal.aborted || executor.lost() !== undefined) return;
    if (trial.testCase.category === "valid" && succeeded(trial))
      callMs = Math.min(callMs, trial.trace.exchanges.at(-1)?.ms ?? callMs);
    // A handler's workers absorb its hangs, and each of its cases is promised a result.
    if (subject.kind === "server") queue.observe(trial, position);

    if (trial.outcome.requests && trial.testCase.schemaValid && !trial.payload)
      requestingInput ??= trial.input;
    // The report says once that a tool was tested only against the stand-in.
    const isSaid = isMadeUpReply(trial.outcome) && (position === 0 || isMadeUp(plain?.outcome));
    const remark = isSaid ? undefined : remarkOn(trial, position === 0);
    if (remark !== undefined) remarks.add(redaction.quote(remark));
  }

  function keep(position: number, examined: Examined): void {
    if (position > 0 || plan.reportsPlain) record.add(position, examined);
  }

  async function judge(position: number, examined: Examined): Promise<void> {
    const limit = run.sandbox && limitMetBy(examined, run.sandbox, position === 0);
    if (limit) remarks.add(limit.remark);
    if (limit?.voidsVerdict) return learnFrom(examined.trial, position);
    const opinion =
      subject.kind === "server"
        ? await secondOpinion(examined, position)
        : ({ kind: "judged", examined } as const);
    if (opinion.kind === "judged") {
      learnFrom(opinion.examined.trial, position);
      keep(position, opinion.examined);
    } else if (opinion.kind === "outage") {
      outage ??= opinion.reason;
      record.drop((_, at) => opinion.positions.includes(at));
      queue.stopRules.stop(`${testedNoun(run)} stopped answering it properly`);
    } else {
      record.add(0, opinion.control, { keepsResult: true });
      remarks.add("Some cases got no verdict: they failed as the plain input did by then.");
      if (failureOf(opinion.control.trial.trace))
        queue.stopRules.stop("the plain input began to crash it too");
    }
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
    plainCall: () => ({ toolName: subject.name ?? "", input: plain?.input ?? {} }),
    requestingInput: () => requestingInput,
    callMs: () => callMs,
    outage: () => outage,
    async calibrate() {
      calibration ??= plain && examiner.calibrate(plain);
      await calibration;
    },
    async reviewPlain() {
      if (!plain || !examiner.isRefusalNow(plain)) return false;
      const examined = await examiner.examine(plain.trace, undefined);
      plain = examined.trial;
      keep(0, examined);
      return true;
    },
    async sendPlain(answered) {
      if (!plan.plainCase) return undefined;
      const scenario = scenarioOf({ testCase: plan.plainCase, position: 0 });
      const trace = answered ? { ...answered, scenario } : await executor.run(scenario);
      callMs = trace.exchanges.at(-1)?.ms ?? 0;
      const examined = await examiner.examine(trace, undefined);
      const faults = examined.faults.filter(
        ({ check }) => !plain || !builtinCheck(check)?.needsUntouchedData,
      );
      await judge(0, { ...examined, faults });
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
