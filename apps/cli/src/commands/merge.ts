import { mergeReports } from "@toolshape/harness";
import { refuseOperands } from "../arguments/operands.js";
import { readSettings } from "../arguments/settings.js";
import { readRunReport } from "../files/report.js";
import { conclude } from "../output/conclude.js";
import { checkOutputs } from "../output/publish.js";
import { openBaseline } from "../running/baseline.js";
import type { Action } from "./action.js";

export const merge: Action = async (invocation) => {
  const { operands, serverWords = [] } = invocation;
  const paths = [...operands, ...serverWords];
  if (paths.length === 0) refuseOperands(invocation, "No report was given.");
  const settings = await readSettings(invocation);
  checkOutputs(settings, paths);
  const compareWithBaseline = await openBaseline(settings);
  return conclude(compareWithBaseline(mergeReports(await Promise.all(paths.map(readRunReport)))), settings);
};
