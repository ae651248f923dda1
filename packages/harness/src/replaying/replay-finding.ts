import {
  type Case,
  caseKey,
  type Finding,
  type ReplayReport,
  type Result,
  type RunReport,
} from "@toolshape/core";
import type { Fault } from "../checks/check.js";
import { builtinCheck } from "../checks/list.js";
import type { Run } from "../engine/run.js";
import { createExaminer, type Examined, type Examiner } from "../examining/examiner.js";
import { faultsIn } from "../examining/faults.js";
import type { Executor } from "../execute/executor.js";
import { fingerprintOf, fingerprintsIn, formerFingerprintsOf } from "../findings/identity.js";
import type { Reply } from "../judging/reply.js";
import { succeeded, type Trial } from "../judging/trial.js";
import { definitionFaults } from "../phases/definitions.js";
import { planCases } from "../planning/plan-cases.js";
import { SHUT_OUT } from "../wording/refusals.js";
import { caseFor, subjectFor } from "./recall.js";

type Status = Omit<ReplayReport["findings"][number], "finding">;

const USUAL_WATCH_MS = 20;

const unchecked = (reason: string): Status => ({ status: "unchecked", reason });
const remainsIf = (remains: boolean): Status => ({ status: remains ? "remains" : "mended" });

const isShutOut = ({ status, text }: Reply): boolean => status === "rejected" && SHUT_OUT.test(text);

function resultOf({ results }: RunReport, toolName: string | undefined, name = ""): Result | undefined {
  return results.find((result) => caseKey(result) === caseKey({ toolName, name }));
}

function isAmong(finding: Finding, faults: readonly Fault[], trial: Partial<Trial>): boolean {
  const seen = faults.flatMap((fault) => [
    fingerprintOf(fault, trial),
    ...formerFingerprintsOf(fault, trial),
  ]);
  return fingerprintsIn(finding).some((fingerprint) => seen.includes(fingerprint));
}

/** An input that fails in another way now is not mended either. */
function statusBy(finding: Finding, { trial, faults }: Examined): Status {
  if (isAmong(finding, faults, trial)) return remainsIf(true);
  const other = faults.find(
    ({ check, severity }) =>
      check === finding.check || (severity === "error" && builtinCheck(check)?.isFailure),
  );
  return other
    ? { status: "remains", reason: `it fails in another way now. ${other.message}` }
    : remainsIf(false);
}

/** Sends a case, and gives its trial with every fault that shows at once or within `watchMs`. */
async function sendAndWatch(
  executor: Executor,
  examiner: Examiner,
  testCase: Case,
  watchMs: number,
): Promise<Examined> {
  const origin = { purpose: "case", toolName: examiner.subject.name, testCase, position: 0 } as const;
  const scenario = examiner.scenarioOf(origin, true);
  const { trial, faults } = await examiner.examine(await executor.run(scenario), undefined);
  await executor.settle(watchMs);
  for (const trace of executor.takeLateTraces().filter((late) => late.scenario === scenario))
    faults.push(...(await examiner.examine(trace, undefined)).faults);
  return { trial, faults };
}

export async function replayFinding(run: Run, report: RunReport, finding: Finding): Promise<Status> {
  const { started, options, payloads, executor, redaction } = run;
  const { toolName, cases } = finding;
  const check = run.checks.find(({ name }) => name === finding.check);
  if (!check) return unchecked(`${finding.check} is no check of this run; pass its file with --check`);
  if (check.onServer && cases.length === 0)
    return remainsIf(isAmong(finding, await definitionFaults(run), {}));
  if (finding.needsEarlierCalls) return unchecked("it needs the calls before it; use its reproduce command");

  const result = resultOf(report, toolName, cases[0]);
  const subject = subjectFor(started, options, result?.toolName ?? toolName, finding);
  if (typeof subject === "string") return unchecked(subject);
  const plan = await planCases({
    subject,
    options: { ...options, fuzz: report.fuzz },
    payloads,
    toolIndex: 0,
  });
  if (check.onTool && cases.length === 0) {
    const faults = await faultsIn(
      [check],
      ({ onTool }) => onTool,
      { subject, schemaNotes: plan.notes },
      redaction,
    );
    return remainsIf(isAmong(finding, faults, { toolName }));
  }
  if (result?.payload !== undefined && !payloads.all.has(result.payload))
    return unchecked(`its payload ${result.payload} is in no pack given; pass --pack`);
  const [plain] = plan.all;
  // A finding about the plain input is mended by a better one, such as an example.
  const testCase = result && (check.onTool ? plain : caseFor(finding, result, subject, plan));
  if (!testCase) return unchecked("the report does not hold its whole input; use its reproduce command");

  const examiner = createExaminer(run, subject, finding.valueSources ?? []);
  const examined = await sendAndWatch(executor, examiner, testCase, check.lateMs ?? USUAL_WATCH_MS);
  const { trial } = examined;
  if (trial.outcome.kind === "unanswered") return unchecked(trial.reply.text);
  if (check.onTool) return remainsIf(!succeeded(trial));
  const status = statusBy(finding, examined);
  if (status.status !== "mended" || !isShutOut(trial.reply)) return status;

  if (!plain || resultOf(report, subject.name, plain.name)?.classification !== "success") return status;
  const { reply } = (await examiner.experiment(plain, undefined)).trial;
  return isShutOut(reply)
    ? unchecked(`the tool now refuses even its plain input: ${redaction.quote(reply.text)}`)
    : status;
}
