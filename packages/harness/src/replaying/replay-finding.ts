import {
  type Case,
  caseKey,
  type ReplayableFinding,
  type ReplayStatus,
  type Result,
  type RunReport,
} from "@toolshape/core";
import type { Fault } from "../checks/check.js";
import { internalError } from "../checks/internal-error.js";
import { builtinCheck } from "../checks/list.js";
import type { Run } from "../engine/run.js";
import { createExaminer, type Examined, type Examiner } from "../examining/examiner.js";
import { toolFaults } from "../examining/tool-faults.js";
import type { Executor } from "../execute/executor.js";
import { isMadeUpReply } from "../execute/made-up.js";
import { fingerprintOf, fingerprintsIn, formerFingerprintsOf } from "../findings/identity.js";
import { signatureOf } from "../judging/signature.js";
import { succeeded, type Trial } from "../judging/trial.js";
import { definitionFaults } from "../phases/definitions.js";
import { controlsAmong } from "../planning/controls.js";
import { planCases } from "../planning/plan-cases.js";
import type { StageOptions } from "../stories/stage.js";
import { plainTrial, worksAsBefore } from "./control.js";
import { replayProtocolCase } from "./protocol.js";
import { caseFor, subjectFor } from "./recall.js";
import { replayStory } from "./replay-story.js";
import { replayUpstream } from "./replay-upstream.js";
import { reasonAgainstSteps } from "./state.js";
import { remainsIf, unchecked } from "./status.js";

const USUAL_WATCH_MS = 20;

/** What a replay reads of the report that a finding comes from. */
export type PastRun = Pick<RunReport, "results" | "sandbox" | "fuzz" | "tools">;

export function resultOf({ results }: PastRun, toolName: string | undefined, name = ""): Result | undefined {
  return results.find((result) => caseKey(result) === caseKey({ toolName, name }));
}

function isAmong(finding: ReplayableFinding, faults: readonly Fault[], trial: Partial<Trial>): boolean {
  const seen = faults.flatMap((fault) => [
    fingerprintOf(fault, trial),
    ...formerFingerprintsOf(fault, trial),
  ]);
  return fingerprintsIn(finding).some((fingerprint) => seen.includes(fingerprint));
}

/** An input that fails in another way now is not mended either. */
function statusBy(finding: ReplayableFinding, { trial, faults }: Examined): ReplayStatus {
  if (isAmong(finding, faults, trial)) return remainsIf(true);
  const other = faults.find(
    ({ check, severity }) =>
      check === finding.check || (severity === "error" && builtinCheck(check)?.isFailure),
  );
  return other
    ? { status: "remains", reason: `it fails in another way now. ${other.message}` }
    : remainsIf(false);
}

/** Whether a refusal that hid a fault has kept its words, and no preload is there to look behind it. */
function mayHideFault(
  { check }: ReplayableFinding,
  { reply, input }: Trial,
  before: Result | undefined,
): boolean {
  if (check !== internalError.name || reply.status !== "rejected" || reply.inside) return false;
  return (
    before?.detail !== undefined &&
    signatureOf(reply.text, input) === signatureOf(before.detail, before.value)
  );
}

/** Sends a case, and gives its trial with every fault that shows at once or within `watchMs`. */
async function sendAndWatch(
  executor: Executor,
  examiner: Examiner,
  testCase: Case,
  watchMs: number,
): Promise<Examined & { lateFaults: Fault[] }> {
  const origin = { purpose: "case", toolName: examiner.subject.name, testCase, position: 0 } as const;
  const scenario = examiner.scenarioOf(origin, true);
  const { trial, faults } = await examiner.examine(await executor.run(scenario), undefined);
  await executor.settle(watchMs);
  const lateFaults: Fault[] = [];
  for (const trace of executor.takeLateTraces().filter((late) => late.scenario === scenario))
    lateFaults.push(...(await examiner.examine(trace, undefined)).faults);
  return { trial, faults: [...faults, ...lateFaults], lateFaults };
}

export async function replayFinding(
  run: Run,
  report: PastRun,
  finding: ReplayableFinding,
  copy: StageOptions = {},
): Promise<ReplayStatus> {
  const { started, options, payloads, executor, redaction } = run;
  const { toolName, cases } = finding;
  const check = run.checks.find(({ name }) => name === finding.check);
  if (!check) return unchecked(`${finding.check} is no check of this run; pass its file with --check`);
  if (check.onServer && cases.length === 0 && !finding.expects && finding.protocolCase === undefined) {
    const faults = await definitionFaults(run, finding);
    return typeof faults === "string" ? unchecked(faults) : remainsIf(isAmong(finding, faults, {}));
  }
  if (finding.needsEarlierCalls) return unchecked("it needs the calls before it; use its reproduce command");

  // Its input may be one that only a sandbox makes harmless.
  if (report.sandbox && !run.sandbox) return unchecked("it was found in the sandbox; add --sandbox");
  if (finding.upstream) return replayUpstream(run, finding, finding.upstream);
  if (finding.expects) return replayStory(run, finding, finding.expects, copy);
  if (finding.protocolCase !== undefined) return replayProtocolCase(run, finding, finding.protocolCase);
  const againstSteps = reasonAgainstSteps(run, finding);
  if (againstSteps !== undefined) return unchecked(againstSteps);

  const result = resultOf(report, toolName, cases[0]);
  const subject = subjectFor(started, options, result?.toolName ?? toolName, finding);
  if (typeof subject === "string") return unchecked(subject);
  const plan = await planCases({
    subject,
    options: { ...options, fuzz: report.fuzz },
    payloads,
    toolIndex: 0,
  });
  const examiner = createExaminer(run, subject, finding.valueSources ?? [], controlsAmong(plan.all));
  const hasToolFault = async (plain?: Trial): Promise<boolean> =>
    isAmong(finding, await toolFaults({ ...run, checks: [check] }, examiner, plan.notes, plain), {
      toolName: subject.name,
    });
  if (check.onTool && cases.length === 0) return remainsIf(await hasToolFault());
  // A case that got no verdict, as when the stand-in upstream answered its request, has no result.
  const sent = result ?? plan.all.find(({ name }) => name === cases[0]);
  if (sent?.payload !== undefined && !payloads.all.has(sent.payload))
    return unchecked(`its payload ${sent.payload} is in no pack given; pass --pack`);
  if (sent?.literal && !payloads.raw)
    return unchecked("its input is raw JSON text, which this target is not sent");
  const [plain] = plan.all;
  // A finding about the plain input is mended by a better one, such as an example.
  const testCase = sent && (check.onTool ? plain : caseFor(finding, sent, subject, plan));
  if (!testCase) return unchecked("the report does not hold its whole input; use its reproduce command");
  if (typeof testCase === "string") return unchecked(testCase);

  const watched = await sendAndWatch(executor, examiner, testCase, check.lateMs ?? USUAL_WATCH_MS);
  // With only the stand-in to answer, a failure got its verdict by coming before any request. Now the call gets further.
  const wasStandInOnly = report.tools?.some(({ name, standInOnly }) => standInOnly && name === subject.name);
  if (check.isFailure && wasStandInOnly && isMadeUpReply(watched.trial.outcome))
    return statusBy(finding, watched);
  if (watched.trial.outcome.kind === "unanswered")
    return unchecked(redaction.quote(watched.trial.reply.text));
  const isAccepted = watched.trial.reply.status === "accepted";
  const first = check.onTool ? undefined : statusBy(finding, watched);
  if (first?.status === "remains" && !isAccepted) return first;

  const before = plain && resultOf(report, subject.name, plain.name);
  const control = check.onTool || !plain ? watched.trial : await plainTrial(examiner, plain, before);
  await examiner.calibrate(control);
  // Only now can a refusal without isError be told from a success.
  const examined = await examiner.examine(watched.trial.trace, control);
  const now = examiner.isRefusalNow(control)
    ? (await examiner.examine(control.trace, undefined)).trial
    : control;
  const status = check.onTool
    ? remainsIf(now.reply.status === "none" || (await hasToolFault(now)))
    : statusBy(finding, { trial: examined.trial, faults: [...examined.faults, ...watched.lateFaults] });
  if (
    status.status === "mended" &&
    started.kind === "server" &&
    mayHideFault(finding, examined.trial, result)
  )
    return unchecked(
      "the tool refuses in the same words as before, and no preload is in the server to see why",
    );
  if (status.status !== "mended" || succeeded(examined.trial) || worksAsBefore(now, before, redaction.quote))
    return status;
  return unchecked(`the tool does not take even its plain input: ${redaction.quote(now.reply.text)}`);
}
