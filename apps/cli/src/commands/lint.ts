import { existsSync } from "node:fs";
import { lintTarget } from "@toolshape/harness";
import { optionsOf } from "../arguments/flag-values.js";
import { limitOperands } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { rerunArguments } from "../arguments/rerun-arguments.js";
import { readSettings, type Settings } from "../arguments/settings.js";
import { checkOutputs } from "../output/check-outputs.js";
import { conclude } from "../output/conclude.js";
import { reportFilesOf } from "../output/reporters.js";
import { withModule } from "../running/module.js";
import { savedListTarget } from "../running/saved-list.js";
import { serverAddress, serverTarget } from "../running/server.js";
import { customChecks } from "../running/test-options.js";
import type { Action } from "./action.js";

/** The config is written for whole runs. Its baseline is read, but none of its files is written. */
async function lintSettings(invocation: Invocation): Promise<Settings> {
  const { flags, operands, module } = invocation;
  const settings = await readSettings(invocation);
  const updateBaseline = flags.has("update-baseline");
  const needsBaseline = flags.has("baseline") || updateBaseline || settings.frozenBaseline;
  const hasBaseline = needsBaseline || existsSync(settings.baseline ?? "");
  const applies = (word: string): boolean =>
    word !== "nondeterminism" && (word !== "regression" || hasBaseline);
  return {
    ...settings,
    ...reportFilesOf(flags),
    baseline: hasBaseline ? settings.baseline : undefined,
    updateBaseline,
    failOn: flags.has("fail-on") ? settings.failOn : settings.failOn?.filter(applies),
    sandbox: (operands.length === 0 || module !== undefined) && settings.sandbox,
  };
}

export const lint: Action = async (given, signal) => {
  limitOperands(given, 1);
  const invocation = withModule(given);
  const { operands, serverWords = [] } = invocation;
  const toolsPath = invocation.module === undefined ? operands[0] : undefined;
  const settings = await lintSettings(invocation);
  const target =
    toolsPath === undefined
      ? serverTarget(await serverAddress(invocation, settings), settings)
      : await savedListTarget(toolsPath, invocation);
  const { checks, files } = await customChecks(settings);
  checkOutputs(settings, [...operands, ...serverWords, ...files]);
  const report = await lintTarget(target, {
    ...optionsOf(settings, "lint"),
    toolsPath,
    checks,
    ignore: settings.ignore,
    rerunArguments: rerunArguments(invocation),
    signal,
  });
  return conclude(report, settings);
};
