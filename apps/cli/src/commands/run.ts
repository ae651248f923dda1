import { setFlagsFromString } from "node:v8";
import type { Target } from "@toolshape/core";
import { jsonText } from "@toolshape/files";
import type { TestOptions } from "@toolshape/harness";
import { limitOperands, refuseOperands, refuseProgramAsSchema } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { rerunArguments } from "../arguments/rerun-arguments.js";
import { readSettings, type Settings } from "../arguments/settings.js";
import { checkOutputs } from "../output/check-outputs.js";
import { conclude } from "../output/conclude.js";
import { planText } from "../output/plan-text.js";
import { createProgress } from "../output/progress.js";
import { print } from "../output/terminal.js";
import { handlerStarter } from "../running/handler.js";
import { withModule } from "../running/module.js";
import type { ServerSetup } from "../running/session.js";
import { customChecks, exampleSecrets, handlerOptions, serverOptions } from "../running/test-options.js";
import type { Action } from "./action.js";

type Setup = { target: Target } & Partial<Omit<ServerSetup, "target">>;

async function printPlan(target: Target, options: TestOptions, { json }: Settings): Promise<number> {
  const { planTarget } = await import("@toolshape/harness");
  const tools = await planTarget(target, options);
  const named = tools.map((tool) => ({
    ...tool,
    cases: tool.skipped === undefined ? tool.cases.map(({ name }) => name) : [],
  }));
  print(
    json ? jsonText({ tool: "toolshape", kind: "dry-run", reportVersion: 1, tools: named }) : planText(tools),
  );
  return 0;
}

async function runWith(
  { target, sessionMisses, onSend, recordingOf }: Setup,
  options: TestOptions,
  invocation: Invocation,
  settings: Settings,
): Promise<number> {
  const { checks, files } = await customChecks(settings);
  if (settings.dryRun) return printPlan(target, { ...options, checks }, settings);
  checkOutputs(settings, [...invocation.operands, ...(invocation.serverWords ?? []), ...files]);
  // Loaded only now, so that a handler's worker starts up meanwhile.
  const { testTarget } = await import("@toolshape/harness");
  const { close, ...listeners } = createProgress({ maxTime: settings.maxTime });
  const report = await testTarget(target, {
    ...options,
    ...listeners,
    checks,
    sessionMisses,
    onSend,
    rerunArguments: rerunArguments(invocation),
  }).finally(close);
  const recording = recordingOf?.({ complete: !report.interrupted, passed: report.pass });
  return conclude(report, settings, { recording });
}

export const run: Action = async (given, signal) => {
  limitOperands(given, 2);
  const invocation = withModule(given);
  const settings = await readSettings(invocation);
  const [schemaPath, handlerPath] = invocation.operands;
  if (schemaPath === undefined || invocation.module !== undefined) {
    // With memory to spare, V8 lets the heap grow fourfold between collections, and a long run's peak is a matter of luck.
    setFlagsFromString("--heap-growing-percent=40");
    const { withServer } = await import("../running/session.js");
    const options = { ...(await serverOptions(settings, "run")), signal };
    return withServer(invocation, settings, exampleSecrets(options), (setup) =>
      runWith(setup, options, invocation, settings),
    );
  }
  if (handlerPath === undefined)
    refuseOperands(
      invocation,
      `"${schemaPath}" is not enough: give a schema and a handler, a module of tools, or a server's command after --.`,
    );
  refuseProgramAsSchema(invocation, schemaPath);
  const createTarget = handlerStarter(handlerPath, invocation, settings);
  const options = { ...(await handlerOptions(schemaPath, handlerPath, settings, "run")), signal };
  // `testTarget` starts the handler after the reset.
  const target = createTarget({ autoStart: settings.resetCmd === undefined || settings.dryRun === true });
  return runWith({ target }, options, invocation, settings);
};
