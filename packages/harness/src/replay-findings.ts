import {
  type Case,
  caseKey,
  type Finding,
  MASK,
  type ReplayReport,
  type Result,
  type RunReport,
  type Target,
} from "@toolshape/core";
import { handlerSubject, type Subject, subjectOf } from "./judging/subject.js";
import { succeeded } from "./judging/trial.js";
import type { TestOptions } from "./options.js";
import { chooseTools } from "./planning/choose-tools.js";
import { type CasePlan, planCases } from "./planning/plan-cases.js";
import { type RunContext, withRunContext } from "./running/run-context.js";
import { schemaProblems } from "./running/tool-faults.js";
import { createWorkbench, type Examined } from "./running/workbench.js";

type Status = Omit<ReplayReport["findings"][number], "finding">;

const WATCH_FOR_FAILURE_MS = 1000;
const WATCH_FOR_EFFECT_MS = 20;
// A refusal in these words may come before the faulty code, as with an expired key.
const SHUT_OUT =
  /denied|unauthori[sz]ed|forbidden|authenticat|expired|api.?key|credential|\b40[13]\b|ECONNREFUSED/i;
const ABBREVIATED = /… \[(?:\d+ (?:characters|items|keys)|nested deeper)\]/;

const unchecked = (reason: string): Status => ({ status: "unchecked", reason });
const remainsIf = (remains: boolean): Status => ({ status: remains ? "remains" : "mended" });

/** The tool of a finding, or why it cannot be called. */
function subjectFor(
  { server, options }: RunContext,
  toolName: string | undefined,
  finding: Finding,
): Subject | string {
  if (!server) return handlerSubject(options);
  const tools = chooseTools(server.tools, options);
  const find = (name: string | undefined) => tools.find(({ tool }) => tool.name === name);
  const chosen = find(toolName);
  if (!chosen) return `the server has no tool ${toolName}`;
  if (chosen.skipped !== undefined) return chosen.skipped;
  const barred = finding.valueSources?.find((source) => !find(source.toolName)?.callable);
  if (barred) return `its input needs a value from ${barred.toolName}; add that with --tool or --all-tools`;
  // The tool may have begun to write since the report was made.
  if (chosen.role !== "reads" && finding.valueSources?.some(({ own }) => !own))
    return "its input holds a value that the run did not create";
  return subjectOf({ ...chosen.tool, role: chosen.role }, options);
}

/** The finding's own input, or its first case made anew where the report could not hold that input whole. */
async function caseFor(
  finding: Finding,
  result: Result,
  subject: Subject,
  plan: () => Promise<CasePlan>,
): Promise<Case | undefined> {
  const value = finding.input === undefined ? result.value : finding.input;
  const text = JSON.stringify(value);
  if (text.includes(MASK) || ABBREVIATED.test(text))
    return (await plan()).all.find(({ name }) => name === result.name);
  // The schema may be what was mended.
  const schemaValid = subject.violationsOf(value).length === 0;
  const category = result.tag !== undefined || !schemaValid ? "invalid" : "boundary";
  return { ...result, value, schemaValid, category };
}

async function replay(run: RunContext, report: RunReport, finding: Finding): Promise<Status> {
  const { check, toolName, cases } = finding;
  if (check === "stdout-noise" && cases.length === 0) return remainsIf((run.server?.noise.length ?? 0) > 0);
  if (finding.needsEarlierCalls) return unchecked("it needs the calls before it; use its reproduce command");
  const result = report.results.find((each) => caseKey(each) === caseKey({ toolName, name: cases[0] ?? "" }));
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
  const seen: Examined[] = [];
  seen.push(await bench.attempt(testCase, { onRevised: (examined) => seen.push(examined) }));
  await run.caller.settle(check === "crash" || check === "hang" ? WATCH_FOR_FAILURE_MS : WATCH_FOR_EFFECT_MS);
  await run.canary.sweep();
  const [first] = seen;
  if (first?.trial.outcome.kind === "unanswered") return unchecked(first.trial.reply.text);
  if (check === "never-accepted") return remainsIf(!succeeded(first?.trial));
  const faults = seen.flatMap((examined) => examined.faults);
  if (faults.some((fault) => fault.check === check)) return remainsIf(true);
  if (first?.trial.reply.stance === "rejected" && SHUT_OUT.test(first.trial.reply.text)) {
    const [plain] = (await plan()).all;
    const wasAccepted = report.results.some(
      (each) =>
        caseKey(each) === caseKey({ toolName: subject.name, name: plain?.name ?? "" }) &&
        each.classification === "success",
    );
    const control = plain && wasAccepted ? (await bench.attempt(plain)).trial.reply : undefined;
    if (control?.stance === "rejected" && SHUT_OUT.test(control.text))
      return unchecked(`the tool now refuses even its plain input: ${run.redaction.quote(control.text)}`);
  }
  const worse = faults.find(
    (fault) => ["crash", "hang", "internal-error"].includes(fault.check) && fault.severity === "error",
  );
  return worse
    ? { status: "remains", reason: `it fails in another way now. ${worse.message}` }
    : remainsIf(false);
}

/** Sends only the inputs of a report's findings again, and says which are mended. The target is stopped afterwards. */
export function replayFindings(
  target: Target,
  report: RunReport,
  options: TestOptions = {},
): Promise<ReplayReport> {
  const work = async (run: RunContext): Promise<ReplayReport> => {
    const findings: ReplayReport["findings"] = [];
    for (const finding of report.findings)
      findings.push({ finding, ...(await replay(run, report, finding)) });
    const pass = findings.every(({ finding, status }) => finding.severity !== "error" || status === "mended");
    return { tool: "toolshape", kind: "replay", reportVersion: 1, pass, findings };
  };
  return withRunContext(target, { ...options, policy: options.policy ?? report.policy }, work, {
    stale: true,
  });
}
