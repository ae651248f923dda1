import type { Finding, ReplayReport, ReplayStatus, RunReport, Target } from "@toolshape/core";
import { CLIENTS } from "@toolshape/lint";
import { type Run, withRun } from "./engine/run.js";
import type { TestOptions } from "./options.js";
import { partsOf } from "./replaying/parts.js";
import { replayFinding } from "./replaying/replay-finding.js";
import { onStateOf } from "./replaying/state.js";

/** Of a shared finding, the first tool in which it remains decides, or else the first that is unchecked. */
async function statusOf(run: Run, report: RunReport, finding: Finding): Promise<ReplayStatus> {
  const statuses: ReplayStatus[] = [];
  for (const part of partsOf(finding, report.results)) {
    const replayed = await onStateOf(run, part, (own, copy) => replayFinding(own, report, part, copy));
    if (replayed.status === "remains") return replayed;
    statuses.push(replayed);
  }
  return statuses.find(({ status }) => status === "unchecked") ?? { status: "mended" };
}

/** Sends only the inputs of a report's findings again, and says which are mended. The target is stopped afterwards. */
export function replayFindings(
  target: Target,
  report: RunReport,
  options: TestOptions = {},
): Promise<ReplayReport> {
  const work = async (run: Run): Promise<ReplayReport> => {
    const findings: ReplayReport["findings"] = [];
    for (const finding of report.findings)
      findings.push({ finding, ...(await statusOf(run, report, finding)) });
    const pass = findings.every(({ finding, status }) => finding.severity !== "error" || status === "mended");
    return { tool: "toolshape", kind: "replay", reportVersion: 1, pass, findings };
  };
  // Without the report's clients, what only they refuse would seem mended.
  const clients = [
    ...CLIENTS.filter((client) => report.clients?.includes(client)),
    ...(options.clients ?? []),
  ];
  return withRun(target, { ...options, clients, policy: options.policy ?? report.policy }, work, {
    stale: true,
  });
}
