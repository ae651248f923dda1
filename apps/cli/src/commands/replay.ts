import type { ReplayReport, RunReport } from "@toolshape/core";
import { jsonText, writeAtomically } from "@toolshape/files";
import { replayFindings, type TestOptions } from "@toolshape/harness";
import { limitOperands, refuseFlags, refuseOperands } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { readSettings, type Settings } from "../arguments/settings.js";
import { readRunReport } from "../files/report.js";
import { checkOutputs } from "../output/check-outputs.js";
import { printReport } from "../output/publish.js";
import { reportFilesOf } from "../output/reporters.js";
import { tell } from "../output/terminal.js";
import { handlerStarter } from "../running/handler.js";
import { customChecks, exampleSecrets, handlerOptions, serverOptions } from "../running/test-options.js";
import type { Action } from "./action.js";

/** The schema may be given before the handler; else it is the report's. */
async function onHandler(
  report: RunReport,
  invocation: Invocation,
  settings: Settings,
  more: TestOptions,
): Promise<ReplayReport> {
  const [handlerPath, schemaPath = report.schema] = invocation.operands.slice(1).reverse();
  if (handlerPath === undefined)
    refuseOperands(invocation, `The report is of the handler ${report.handler}, so give a handler after it.`);
  if (schemaPath === undefined)
    refuseOperands(invocation, "The report names no schema; give it before the handler.");
  refuseFlags(invocation, ["reset-cmd"], "a run, or the replay of a server's report");
  const createTarget = handlerStarter(handlerPath, invocation, settings);
  const options = await handlerOptions(schemaPath, handlerPath, settings, "replay");
  return replayFindings(createTarget(), report, { ...options, ...more });
}

async function onServer(
  report: RunReport,
  invocation: Invocation,
  settings: Settings,
  more: TestOptions,
): Promise<ReplayReport> {
  const [, module] = invocation.operands;
  const tested = report.server?.module;
  if (tested === undefined && module !== undefined)
    refuseOperands(invocation, "The report is of a server, so give that server's command after --.");
  if (tested !== undefined && module === undefined && !invocation.serverWords)
    refuseOperands(invocation, `The report is of the module ${tested}, so give a module after it.`);
  limitOperands(invocation, 2);
  const { withServer } = await import("../running/session.js");
  const options = await serverOptions(settings, "replay");
  return withServer(
    { ...invocation, module },
    settings,
    exampleSecrets(options),
    async ({ target, sessionMisses, onSend }) => {
      const replayed = await replayFindings(target, report, { ...options, ...more, onSend });
      const misses = sessionMisses?.() ?? [];
      for (const miss of misses) tell(miss);
      return { ...replayed, pass: replayed.pass && misses.length === 0 };
    },
  );
}

async function onSavedList(
  report: RunReport,
  invocation: Invocation,
  _settings: Settings,
  more: TestOptions,
): Promise<ReplayReport> {
  limitOperands(invocation, 2);
  const [
    ,
    path = refuseOperands(
      invocation,
      `The report is of the tools in ${report.schema}, so give that file after it.`,
    ),
  ] = invocation.operands;
  const { savedListTarget } = await import("../running/saved-list.js");
  return replayFindings(await savedListTarget(path, invocation), report, more);
}

export const replay: Action = async (invocation, signal) => {
  limitOperands(invocation, 3);
  const { flags, operands } = invocation;
  const [reportPath = refuseOperands(invocation, "No report was given.")] = operands;
  // What the config says of whole runs would overwrite their files, or narrow this one.
  const settings: Settings = {
    ...(await readSettings(invocation)),
    ...reportFilesOf(flags),
    recordSession: undefined,
    determinism: false,
    shard: undefined,
    case: undefined,
  };
  const { checks, files } = await customChecks(settings);
  checkOutputs(settings, [...operands, ...files]);
  const report = await readRunReport(reportPath);
  // The report names its target, but a file that others may have written never decides what is run.
  const replayOn = report.server ? onServer : report.lint ? onSavedList : onHandler;
  const replayed = {
    ...(await replayOn(report, invocation, settings, { checks, signal })),
    checks: report.checks,
  };
  await printReport(replayed, settings);
  if (settings.report !== undefined) writeAtomically(settings.report, jsonText(replayed), "--report file");
  return replayed.pass ? 0 : 1;
};
