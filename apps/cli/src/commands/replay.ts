import type { ReplayReport, RunReport } from "@toolshape/core";
import { replayFindings } from "@toolshape/harness";
import { limitOperands, refuseOperands } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { readSettings, type Settings } from "../arguments/settings.js";
import { writeAtomically } from "../files/atomic-write.js";
import { readRunReport } from "../files/report.js";
import { jsonText } from "../output/json-text.js";
import { checkOutputs, printReport } from "../output/publish.js";
import { tell } from "../output/terminal.js";
import { handlerStarter } from "../running/handler.js";
import { exampleSecrets, handlerOptions, serverOptions } from "../running/test-options.js";
import type { Action } from "./action.js";

/** The schema may be given before the handler; else it is the report's. */
async function onHandler(
  report: RunReport,
  invocation: Invocation,
  settings: Settings,
  signal: AbortSignal,
): Promise<ReplayReport> {
  const [handlerPath, schemaPath = report.schema] = invocation.operands.slice(1).reverse();
  if (handlerPath === undefined)
    refuseOperands(invocation, `The report is of the handler ${report.handler}, so give a handler after it.`);
  if (schemaPath === undefined)
    refuseOperands(invocation, "The report names no schema; give it before the handler.");
  const createTarget = handlerStarter(handlerPath, invocation, settings);
  const options = await handlerOptions(schemaPath, handlerPath, settings);
  return replayFindings(createTarget(), report, { ...options, signal });
}

async function onServer(
  report: RunReport,
  invocation: Invocation,
  settings: Settings,
  signal: AbortSignal,
): Promise<ReplayReport> {
  if (invocation.operands.length > 1)
    refuseOperands(invocation, "The report is of a server, so give that server's command after --.");
  const { withServer } = await import("../running/session.js");
  const options = await serverOptions(settings);
  return withServer(invocation, settings, exampleSecrets(options), async ({ createTarget, finish }) => {
    const replayed = await replayFindings(createTarget(), report, { ...options, signal });
    const misses = finish({ complete: true, passed: replayed.pass });
    for (const miss of misses) tell(miss);
    return { ...replayed, pass: replayed.pass && misses.length === 0 };
  });
}

export const replay: Action = async (invocation, signal) => {
  limitOperands(invocation, 3);
  const { flags, operands } = invocation;
  const [reportPath = refuseOperands(invocation, "No report was given.")] = operands;
  // What the config says of whole runs would overwrite their files, or narrow this one.
  const ofWholeRuns = {
    junit: undefined,
    sarif: undefined,
    html: undefined,
    markdown: undefined,
    recordSession: undefined,
    determinism: false,
    shard: undefined,
    case: undefined,
  };
  const settings = { ...(await readSettings(invocation)), ...ofWholeRuns, report: flags.get("report")?.[0] };
  checkOutputs(settings, operands);
  const report = await readRunReport(reportPath);
  // The report names its target, but a file that others may have written never decides what is run.
  const replayed = await (report.server ? onServer : onHandler)(report, invocation, settings, signal);
  printReport(replayed, settings, { failed: !replayed.pass });
  if (settings.report !== undefined) writeAtomically(settings.report, jsonText(replayed), "--report file");
  return replayed.pass ? 0 : 1;
};
