import { type SuiteCase, secretValuesIn, type Target } from "@toolshape/core";
import { runSuite, runSuites, type TestOptions } from "@toolshape/harness";
import { optionsOf } from "../arguments/flag-values.js";
import { refuseOperands } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { readSettings, type Settings } from "../arguments/settings.js";
import { refuseUsage } from "../arguments/usage-error.js";
import { readSuites } from "../files/suites.js";
import { checkOutputs } from "../output/check-outputs.js";
import { conclude } from "../output/conclude.js";
import { tell } from "../output/terminal.js";
import { narrowed } from "../running/chosen-suites.js";
import { isModuleName } from "../running/module.js";
import { type ServerSetup, withServer } from "../running/session.js";
import { customChecks, exampleSecrets, handlerOptions, serverOptions } from "../running/test-options.js";
import type { Action } from "./action.js";

type Operation = SuiteCase["operation"];

/** Runs the suites against a target, with these options for the findings that they replay. */
type Work = (setup: { target: Target } & Omit<ServerSetup, "target">, replay: TestOptions) => Promise<number>;

const replaysFinding = ({ type }: Operation): boolean => type === "replayFinding";

/** The schema of the handler that the cases are for, if they are for one. */
function handlerSchemaOf(operations: readonly Operation[]): string | undefined {
  const [schema, other] = new Set(operations.flatMap((each) => ("schema" in each && each.schema) || []));
  if (other !== undefined)
    refuseUsage(
      `The cases are for two handlers, those of ${schema} and ${other}.`,
      "Test each in a command of its own.",
    );
  return schema;
}

async function onHandler(
  schemaPath: string,
  invocation: Invocation,
  settings: Settings,
  work: Work,
): Promise<number> {
  const { module: handlerPath } = invocation;
  if (handlerPath === undefined)
    refuseOperands(
      invocation,
      `The cases are for the handler of ${schemaPath}, so give that after the suites.`,
    );
  const { handlerStarter } = await import("../running/handler.js");
  const createTarget = handlerStarter(handlerPath, invocation, settings);
  const replay = await handlerOptions(schemaPath, handlerPath, settings, "replay");
  return work({ target: createTarget({ autoStart: settings.resetCmd === undefined }) }, replay);
}

async function onServer(
  operations: readonly Operation[],
  invocation: Invocation,
  given: Settings,
  work: Work,
): Promise<number> {
  const isSandboxed = (each: Operation): boolean => given.sandbox === true || "sandbox" in each;
  const hasSession = (given.session ?? given.recordSession) !== undefined;
  const sandbox = hasSession && operations.some(isSandboxed);
  // For a finding, the sandbox's stand-in upstream gives the session's answers.
  if (sandbox && !operations.every((each) => replaysFinding(each) && isSandboxed(each)))
    refuseUsage(
      `${given.sandbox ? "--sandbox" : "A case that runs in the sandbox"} cannot go with a session in a suite: the sandbox has no network, and cannot keep the order of a session's calls.`,
      "Leave out one of them.",
    );
  const settings = sandbox ? { ...given, sandbox } : given;
  const replay = operations.some(replaysFinding) ? await serverOptions(settings, "replay") : {};
  const inputs = operations.flatMap((each) => ("input" in each ? [each.input] : []));
  const secrets = [...secretValuesIn(inputs), ...exampleSecrets(replay)];
  return withServer(invocation, settings, secrets, (setup) => work(setup, replay));
}

export const test: Action = async (given, signal) => {
  const { flags, operands, serverWords = [] } = given;
  const module = operands.slice(1).slice(-1).find(isModuleName);
  const invocation = { ...given, module };
  const paths = module === undefined ? operands : operands.slice(0, -1);
  if (paths.length === 0) refuseOperands(invocation, "No suite file was given.");
  // What the config says of the cases of a whole run is not for these.
  const settings: Settings = {
    ...(await readSettings(invocation)),
    fuzz: undefined,
    shard: undefined,
    case: undefined,
  };
  if (flags.has("fail-on") && settings.failOn?.includes("regression")) {
    refuseUsage(
      "A suite has no baseline, so --fail-on regression has nothing to go by.",
      "Leave it out: any failed case fails the run.",
    );
  }
  const all = await readSuites(paths);
  const suites = narrowed(all, flags.get("case"));
  const operations = [...suites.values()].flatMap(({ cases }) => cases.map(({ operation }) => operation));
  const { checks, files } = await customChecks(operations.some(replaysFinding) ? settings : {});
  const schemaPath = handlerSchemaOf(operations);
  checkOutputs(settings, [...operands, ...serverWords, ...files, schemaPath ?? []].flat());

  const work: Work = async ({ target, sessionMisses, onSend, recordingOf, tellOfUnused }, replay) => {
    const options = {
      ...optionsOf(settings, "test"),
      // The config's timeout is for generated cases. A suite has its own.
      timeoutMs: flags.has("timeout") ? settings.timeout : undefined,
      setup: settings.setup,
      replay: { ...replay, checks, onSend },
      sessionMisses,
      signal,
    };
    const [only] = all.size === 1 ? suites.values() : [];
    const report = await (only ? runSuite(target, only, options) : runSuites(target, suites, options));
    const isComplete = report.status !== "aborted" && !report.gate.inconclusive;
    if (isComplete && !flags.has("case")) tellOfUnused?.();
    const recording = recordingOf?.({ complete: isComplete, passed: report.status === "passed" });
    const exitCode = await conclude(report, settings, { suitePath: paths[0], recording });
    for (const { file, error } of report.suites ?? [])
      if (error !== undefined) tell(`${file} was not run. ${error}`);
    return exitCode;
  };
  return schemaPath === undefined
    ? onServer(operations, invocation, settings, work)
    : onHandler(schemaPath, invocation, settings, work);
};
