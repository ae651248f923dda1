import type { RunReport, Target } from "@toolshape/core";
import type { RunEvent, TestOptions } from "@toolshape/harness";
import { limitOperands, refuseOperands } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { rerunArguments } from "../arguments/rerun-arguments.js";
import { readSettings, type Settings } from "../arguments/settings.js";
import { conclude } from "../output/conclude.js";
import { jsonText } from "../output/json-text.js";
import { planText } from "../output/plan-text.js";
import { createProgress } from "../output/progress.js";
import { checkOutputs } from "../output/publish.js";
import { print } from "../output/terminal.js";
import { openBaseline } from "../running/baseline.js";
import { handlerStarter } from "../running/handler.js";
import { type OneRun, runAsAsked } from "../running/repeat.js";
import type { ServerSetup } from "../running/session.js";
import { exampleSecrets, handlerOptions, serverOptions } from "../running/test-options.js";
import { createTracer } from "../running/trace.js";
import type { Action } from "./action.js";

type Setup = { createTarget(): Target; finish?: ServerSetup["finish"] };

async function runOnce(target: Target, options: TestOptions, traced: boolean): Promise<OneRun<RunReport>> {
  const [progress, tracer] = [createProgress(), createTracer()];
  const onEvent = (event: RunEvent): void => {
    progress.observe(event);
    if (traced) tracer.observe(event);
  };
  try {
    // Loaded only now, so that a handler's worker starts up meanwhile.
    const { testTarget } = await import("@toolshape/harness");
    return {
      report: await testTarget(target, { ...options, onEvent }),
      trace: tracer.trace(),
      secrets: [...target.secrets, ...exampleSecrets(options)],
    };
  } finally {
    progress.clear();
  }
}

async function runWith(
  { createTarget, finish }: Setup,
  options: TestOptions,
  invocation: Invocation,
  settings: Settings,
  signal: AbortSignal,
): Promise<number> {
  if (settings.dryRun) {
    const { planTarget } = await import("@toolshape/harness");
    const tools = await planTarget(createTarget(), { ...options, signal });
    const named = tools.map((tool) => ({
      ...tool,
      cases: tool.skipped === undefined ? tool.cases.map(({ name }) => name) : [],
    }));
    print(
      settings.json
        ? jsonText({ tool: "toolshape", kind: "dry-run", reportVersion: 1, tools: named })
        : planText(tools),
    );
    return 0;
  }
  checkOutputs(settings, [...invocation.operands, ...(invocation.serverWords ?? [])]);
  const compareWithBaseline = await openBaseline(settings);
  const complete = { ...options, signal, rerunArguments: rerunArguments(invocation) };
  const report = await runAsAsked(invocation, settings, signal, () =>
    runOnce(createTarget(), complete, settings.determinism === true),
  );
  const sessionMisses = finish?.({ complete: !report.interrupted, passed: report.pass }) ?? [];
  return conclude(
    compareWithBaseline({ ...report, ...(sessionMisses.length > 0 && { sessionMisses }) }),
    settings,
  );
}

export const run: Action = async (invocation, signal) => {
  limitOperands(invocation, 2);
  const settings = await readSettings(invocation);
  const [schemaPath, handlerPath] = invocation.operands;
  if (schemaPath === undefined) {
    const { withServer } = await import("../running/session.js");
    const options = await serverOptions(settings);
    return withServer(invocation, settings, exampleSecrets(options), (setup) =>
      runWith(setup, options, invocation, settings, signal),
    );
  }
  if (handlerPath === undefined)
    refuseOperands(
      invocation,
      `"${schemaPath}" is not enough: give a schema and a handler, or a server's command after --.`,
    );
  const createTarget = handlerStarter(handlerPath, invocation, settings);
  return runWith(
    { createTarget },
    await handlerOptions(schemaPath, handlerPath, settings),
    invocation,
    settings,
    signal,
  );
};
