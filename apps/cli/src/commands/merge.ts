import { gateReport, mergeReports } from "@toolshape/harness";
import { optionsOf } from "../arguments/flag-values.js";
import { refuseOperands } from "../arguments/operands.js";
import { readSettings } from "../arguments/settings.js";
import { readRunReport } from "../files/report.js";
import { checkOutputs } from "../output/check-outputs.js";
import { conclude } from "../output/conclude.js";
import type { Action } from "./action.js";

export const merge: Action = async (invocation) => {
  const { operands, serverWords = [] } = invocation;
  const paths = [...operands, ...serverWords];
  if (paths.length === 0) refuseOperands(invocation, "No report was given.");
  const settings = await readSettings(invocation);
  checkOutputs(settings, paths);
  const merged = mergeReports(await Promise.all(paths.map(readRunReport)));
  return conclude(await gateReport(merged, optionsOf(settings, "merge")), settings);
};
