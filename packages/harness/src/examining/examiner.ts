import { type Case, caseKey, type Json, type Literal, type ValueSource } from "@toolshape/core";
import type { Instrument } from "@toolshape/instrument";
import type { Check, CheckContext, Fault } from "../checks/check.js";
import type { Executor } from "../execute/executor.js";
import { type Origin, outcomeOf, type Scenario, type Step, type Trace } from "../execute/scenario.js";
import type { Redaction } from "../findings/redaction.js";
import { asksToWait } from "../judging/asked-wait.js";
import { isRejection, type Reply, replyOf, textOf } from "../judging/reply.js";
import type { Sample } from "../judging/reply-shape.js";
import { signatureOf } from "../judging/signature.js";
import type { Subject } from "../judging/subject.js";
import { heedsWords, type Trial, trialOf } from "../judging/trial.js";
import type { Controls } from "../planning/controls.js";
import { cautionFor, madeBy } from "../planning/held-back.js";
import type { Canary } from "../probes/canary.js";
import type { Payloads } from "../probes/payloads.js";
import { faultsIn } from "./faults.js";
import { withRawSeverity } from "./raw-severity.js";
import type { ServerRefusals } from "./server-refusals.js";
import { createSteadier } from "./steady-causes.js";
import { createUnflaggedRefusals } from "./unflagged-refusals.js";

export interface Examined {
  trial: Trial;
  faults: Fault[];
}

type OfCase = Extract<Origin, { testCase: Case }>;

/** Makes scenarios of one tool's cases, and faults of their traces. */
export interface Examiner {
  readonly subject: Subject;
  /** Where the values in this tool's inputs came from. */
  readonly sources: readonly ValueSource[];
  scenarioOf(origin: OfCase, confirmsFailure: boolean): Scenario;
  /**
   * @param plain The trial of the tool's plain input, once there is one.
   * @param sendAgain Repeats the call, where that is needed to see what varies in a message. Default: an experiment.
   */
  examine(trace: Trace, plain: Trial | undefined, sendAgain?: () => Promise<Trace>): Promise<Examined>;
  /** Sends an input that no check reads. */
  control(input: Json): Promise<Reply>;
  /** Learns by controls how the tool words its refusals. */
  calibrate(plain: Trial): Promise<void>;
  /** Whether what has been learnt since makes a refusal of a trial that was taken for a success. */
  isRefusalNow(trial: Trial): boolean;
  /** Sends a trial's scenario again, after a failure that may not have been its doing. */
  resend(first: Trial, plain: Trial | undefined): Promise<Examined>;
  /** Sends a case that gets no verdict. */
  experiment(testCase: Case, plain: Trial | undefined, confirmsFailure?: boolean): Promise<Examined>;
}

export interface ExaminerParts {
  executor: Executor;
  checks: readonly Check[];
  payloads: Payloads;
  canary: Canary;
  refusals: ServerRefusals;
  /** The causes whose words stayed the same in a second call, of any tool. */
  steadyCauses: Set<string | undefined>;
  rootNamedBy?: string;
  redaction: Redaction;
  /** Those that the target was started with. */
  secrets: readonly string[];
  protocolVersion?: string;
  instrument?: Instrument;
}

const LONGEST_SIGNED = 4000;

function sentIn({ origin, steps: [step] }: Scenario): { testCase: Case; input: Json | undefined } {
  if (!("testCase" in origin) || !step || !("call" in step) || step.call.kind !== "tool")
    throw new TypeError("Only the trace of a case can be examined.");
  return { testCase: origin.testCase, input: step.call.input };
}

export function createExaminer(
  {
    executor,
    checks,
    payloads,
    canary,
    refusals,
    steadyCauses,
    rootNamedBy,
    redaction,
    secrets,
    protocolVersion,
    instrument,
  }: ExaminerParts,
  subject: Subject,
  sources: readonly ValueSource[],
  controls: Controls,
): Examiner {
  const { name: toolName, timeoutMs } = subject;
  // A failed call that nothing watched is sent again, which a real write must not be.
  if (subject.writesForReal) instrument?.watchExceptions();
  const onCall = checks.filter((check) => check.onCall);
  const onTrace = checks.filter((check) => check.onTrace);

  const stepOf = (input: Json | undefined, literal?: Literal): Step => ({
    call: { kind: "tool", toolName, input, literal, timeoutMs },
    bind: sources,
  });

  function scenarioOf(origin: OfCase, confirmsFailure: boolean): Scenario {
    const { testCase } = origin;
    const payload = payloads.probes.get(testCase.payload ?? "");
    const probe = payload && canary.arm(payload, caseKey({ toolName, name: testCase.name }));
    const filled = probe ? probe.fill(testCase.value) : testCase.value;
    const input = testCase.origin === "no-arguments" ? undefined : filled;
    // The label is of what is sent, which is longer than its placeholder.
    const schemaValid = probe ? subject.violationsOf(filled).length === 0 : testCase.schemaValid;
    return {
      origin:
        schemaValid === testCase.schemaValid ? origin : { ...origin, testCase: { ...testCase, schemaValid } },
      steps: [stepOf(input, testCase.literal)],
      confirmsFailure: confirmsFailure && !asksToWait(input, subject),
      probe,
    };
  }

  const caution = cautionFor(subject, madeBy(sources));

  async function sampleOf(input: Json): Promise<Sample> {
    if (caution.holdsBack(input)) return { input, outcome: { kind: "unanswered", reason: "held back" } };
    const scenario: Scenario = {
      origin: { purpose: "control" },
      steps: [stepOf(input)],
      confirmsFailure: false,
    };
    return { input, outcome: outcomeOf(await executor.run(scenario)) };
  }

  const unflagged = createUnflaggedRefusals(subject, controls, refusals, sampleOf);

  async function control(input: Json): Promise<Reply> {
    const sample = await sampleOf(input);
    return replyOf(sample.outcome, heedsWords(subject) && unflagged.knownIn(sample) !== undefined);
  }

  const signer = (input: Json | undefined) => (message: string) =>
    signatureOf(redaction.mask(message.slice(0, LONGEST_SIGNED)), input);

  async function examineOnce(trace: Trace, plain: Trial | undefined): Promise<Examined> {
    const { testCase, input } = sentIn(trace.scenario);
    const sample = { input, outcome: outcomeOf(trace) };
    const isUnflagged = sample.outcome.kind === "returned" && !isRejection(sample.outcome);
    let unflaggedFailure = isUnflagged ? unflagged.knownIn(sample) : undefined;
    const isInDoubt =
      isUnflagged && unflaggedFailure === undefined && !testCase.schemaValid && heedsWords(subject);
    if (isInDoubt && plain && (await unflagged.refusesInvalid(testCase, sample, plain)))
      unflaggedFailure = textOf(sample.outcome);
    const payload = payloads.all.get(testCase.payload ?? "");
    const trial = trialOf({ testCase, input, payload, unflaggedFailure }, trace, subject);
    const context: CheckContext = {
      subject,
      secrets,
      protocolVersion,
      instrument,
      plain,
      arm: canary.arm,
      rootNamedBy,
      quote: redaction.quote,
      signatureOf: signer(input),
      control,
    };
    const ofReply =
      trace.exchanges.length > 0 ? await faultsIn(onCall, (check) => check.onCall, trial, context) : [];
    const faults = [...ofReply, ...(await faultsIn(onTrace, (check) => check.onTrace, trial, context))];
    return { trial, faults: faults.map((fault) => withRawSeverity(fault, testCase)) };
  }

  const steadied = createSteadier(steadyCauses);

  const examine: Examiner["examine"] = async (trace, plain, sendAgain) => {
    const examined = await examineOnce(trace, plain);
    const { testCase, input } = examined.trial;
    const send = sendAgain ?? (() => executor.run(scenarioOf({ purpose: "experiment", testCase }, false)));
    return steadied(examined, async () => examineOnce(await send(), plain), signer(input));
  };

  return {
    subject,
    sources,
    scenarioOf,
    examine,
    control,
    async calibrate(plain) {
      if (plain.reply.status === "accepted" && heedsWords(subject)) await unflagged.calibrate(plain);
    },
    isRefusalNow: (trial) =>
      trial.reply.status === "accepted" && heedsWords(subject) && unflagged.knownIn(trial) !== undefined,
    resend: async ({ trace, reply }, plain) =>
      examine({ ...(await executor.run(trace.scenario)), firstTry: reply.text }, plain),
    experiment: async (testCase, plain, confirmsFailure = false) =>
      examine(await executor.run(scenarioOf({ purpose: "experiment", testCase }, confirmsFailure)), plain),
  };
}
