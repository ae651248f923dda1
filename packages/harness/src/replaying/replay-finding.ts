import {
  type Case,
  caseKey,
  type Finding,
  type ReplayReport,
  type Result,
  type RunReport,
} from "@toolshape/core";
import type { Fault } from "../checks/check.js";
import type { Reply } from "../judging/reply.js";
import { succeeded } from "../judging/trial.js";
import { type CasePlan, planCases } from "../planning/plan-cases.js";
import type { RunContext } from "../running/run-context.js";
import { schemaProblems } from "../running/tool-faults.js";
import { createWorkbench, type Examined, type Workbench } from "../running/workbench.js";
import { caseFor, subjectFor } from "./recall.js";

type Status = Omit<ReplayReport["findings"][number], "finding">;

const WATCH_FOR_FAILURE_MS = 1000;
const WATCH_FOR_EFFECT_MS = 20;
// A refusal in these words may come before the faulty code, as with an expired key.
const SHUT_OUT =
  /denied|unauthori[sz]ed|forbidden|authenticat|expired|api.?key|credential|\b40[13]\b|ECONNREFUSED/i;

const unchecked = (reason: string): Status => ({ status: "unchecked", reason });
const remainsIf = (remains: boolean): Status => ({ status: remains ? "remains" : "mended" });

const isShutOut = ({ stance, text }: Reply): boolean => stance === "rejected" && SHUT_OUT.test(text);

function resultOf({ results }: RunReport, toolName: string | undefined, name = ""): Result | undefined {
  return results.find((result) => caseKey(result) === caseKey({ toolName, name }));
}

function statusBy(faults: readonly Fault[], { check }: Finding): Status {
  if (faults.some((fault) => fault.check === check)) return remainsIf(true);
  const other = faults.find(
    (fault) => ["crash", "hang", "internal-error"].includes(fault.check) && fault.severity === "error",
  );
  return other
    ? { status: "remains", reason: `it fails in another way now. ${other.message}` }
    : remainsIf(false);
}

/** Sends a case, and gives its first trial with every fault that shows at once or soon after. */
async function sendAndWatch(
  run: RunContext,
  bench: Workbench,
  testCase: Case,
  { check }: Finding,
): Promise<Examined> {
  const later: Fault[] = [];
  const { trial, faults } = await bench.attempt(testCase, {
    onRevised: (revised) => later.push(...revised.faults),
  });
  await run.caller.settle(check === "crash" || check === "hang" ? WATCH_FOR_FAILURE_MS : WATCH_FOR_EFFECT_MS);
  await run.canary.sweep();
  return { trial, faults: [...faults, ...later] };
}

export async function replayFinding(run: RunContext, report: RunReport, finding: Finding): Promise<Status> {
  const { check, toolName, cases } = finding;
  if (check === "stdout-noise" && cases.length === 0) return remainsIf((run.server?.noise.length ?? 0) > 0);
  if (finding.needsEarlierCalls) return unchecked("it needs the calls before it; use its reproduce command");
  const result = resultOf(report, toolName, cases[0]);
  const subject = subjectFor(run, result?.toolName ?? toolName, finding);
  if (typeof subject === "string") return unchecked(subject);
  const plan = (): Promise<CasePlan> =>
    planCases({ subject, options: { ...run.options, fuzz: report.fuzz }, packs: run.packs, toolIndex: 0 });
  if (check === "schema-problem") {
    return remainsIf(
      schemaProblems(subject, (await plan()).notes, run.redaction.quote).some(
        ({ path }) => path === finding.path,
      ),
    );
  }
  if (result?.payload !== undefined && !run.payloads.has(result.payload))
    return unchecked(`its payload ${result.payload} is in no pack given; pass --pack`);
  const testCase =
    result &&
    (check === "never-accepted" ? (await plan()).all[0] : await caseFor(finding, result, subject, plan));
  if (!testCase) return unchecked("the report does not hold its whole input; use its reproduce command");

  const bench = createWorkbench(run, subject);
  bench.sources = finding.valueSources ?? [];
  const { trial, faults } = await sendAndWatch(run, bench, testCase, finding);
  if (trial.outcome.kind === "unanswered") return unchecked(trial.reply.text);
  if (check === "never-accepted") return remainsIf(!succeeded(trial));
  const status = statusBy(faults, finding);
  if (status.status !== "mended" || !isShutOut(trial.reply)) return status;

  const [plain] = (await plan()).all;
  if (!plain || resultOf(report, subject.name, plain.name)?.classification !== "success") return status;
  const { reply } = (await bench.attempt(plain)).trial;
  return isShutOut(reply)
    ? unchecked(`the tool now refuses even its plain input: ${run.redaction.quote(reply.text)}`)
    : status;
}
