import { type Case, caseKey, type Json, type ValueSource } from "@toolshape/core";
import type { Dispatch } from "../calling/caller.js";
import type { CheckContext, Fault } from "../checks/check.js";
import { examine } from "../checks/examine.js";
import { asksToWait } from "../judging/asked-wait.js";
import { replyOf } from "../judging/reply.js";
import { signatureOf } from "../judging/signature.js";
import type { Subject } from "../judging/subject.js";
import { type Answer, type Sent, type Trial, trialOf } from "../judging/trial.js";
import { NO_ARGUMENTS } from "../planning/plan-cases.js";
import type { RunContext } from "./run-context.js";

export interface Examined {
  trial: Trial;
  faults: Fault[];
}

/** A trial, and the one of its faults that it is to show. */
export interface Witness extends Examined {
  fault: Fault;
}

export interface AttemptOptions {
  /** Hears the case's new verdict when something shows after it was answered. */
  onRevised?: (examined: Examined) => void;
  atFaceValue?: boolean;
}

/** Sends cases to one tool, and examines what happens. */
export interface Workbench {
  subject: Subject;
  /** Set once the plainest valid input has been tried. */
  plain?: Trial;
  /** Where the values in this tool's inputs came from. */
  sources: readonly ValueSource[];
  attempt(testCase: Case, options?: AttemptOptions): Promise<Examined>;
}

const LONGEST_SIGNED = 4000;
const WAITED_AS_ASKED: Answer = {
  outcome: { kind: "unanswered", reason: "they ask the tool to wait for longer than --timeout" },
};

export function createWorkbench(run: RunContext, subject: Subject): Workbench {
  const { name: toolName, timeoutMs } = subject;

  function prepare(testCase: Case, onLateEffect?: () => Promise<void>): Sent {
    if (testCase.name === NO_ARGUMENTS && toolName !== undefined) return { testCase, input: undefined };
    const payload = run.payloads.get(testCase.payload ?? "");
    if (payload?.check === undefined) return { testCase, input: testCase.value, payload };
    const probe = run.canary.arm(payload, caseKey({ toolName, name: testCase.name }), onLateEffect);
    const input = probe.fill(testCase.value);
    // The label is of what is sent, which is longer than its placeholder.
    return {
      testCase: { ...testCase, schemaValid: subject.violationsOf(input).length === 0 },
      input,
      payload,
      probe,
    };
  }

  async function attempt(testCase: Case, { onRevised, atFaceValue }: AttemptOptions = {}): Promise<Examined> {
    let answer: Answer | undefined;
    const revise = async (revised: Answer | undefined): Promise<void> => {
      if (revised && onRevised) onRevised(await judge(revised));
    };
    const dispatch = (input: Json | undefined): Dispatch => ({
      call: { kind: "tool", toolName, input, timeoutMs },
      sources: bench.sources,
      atFaceValue,
    });
    const context: CheckContext = {
      subject,
      secrets: run.target.secrets,
      protocolVersion: run.server?.identity.protocolVersion,
      plain: bench.plain,
      quote: run.redaction.quote,
      signatureOf: (message) => signatureOf(run.redaction.mask(message.slice(0, LONGEST_SIGNED)), sent.input),
      followUp: async (input) =>
        replyOf((await run.caller.send({ ...dispatch(input), atFaceValue: true })).outcome),
    };
    const judge = async (judged: Answer): Promise<Examined> => {
      const trial = trialOf(sent, judged, subject);
      return { trial, faults: await examine(trial, context) };
    };
    const sent = prepare(testCase, onRevised && (() => revise(answer)));
    const mayWait = asksToWait(sent.input, subject);
    const first = await run.caller.send({
      ...dispatch(sent.input),
      atFaceValue: atFaceValue || mayWait,
      onBlame: revise,
      onNoise: (noise) =>
        revise({
          outcome: { kind: "unanswered", reason: "written after the reply", noise },
          isNoiseOnly: true,
        }),
    });
    // The server's history outlives the case, so it must not hold on to every reply.
    if (sent.probe) answer = first;
    return judge(mayWait && first.outcome.kind === "timed-out" ? WAITED_AS_ASKED : first);
  }

  const bench: Workbench = { subject, sources: [], attempt };
  return bench;
}
