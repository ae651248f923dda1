import type { Gate, RunReport, SuiteReport } from "@toolshape/core";
import type { Settings } from "../arguments/settings.js";
import { printReport, reportWrites } from "./publish.js";
import { tell } from "./terminal.js";
import { type Write, writeEach } from "./write-each.js";

/** Prints the report, writes its files and the session that was recorded, and gives the exit code. */
export async function conclude(
  report: (RunReport | SuiteReport) & { gate: Gate },
  settings: Settings,
  { suitePath, recording }: { suitePath?: string; recording?: Write } = {},
): Promise<number> {
  // The files do not wait for a slow reader.
  const printed = printReport(report, settings);
  if (report.secondRunError !== undefined)
    tell(`Determinism was not checked, because the second run could not finish. ${report.secondRunError}`);
  for (const miss of report.sessionMisses ?? []) tell(miss);
  const writes = [...(recording ? [recording] : []), ...reportWrites(report, settings, suitePath)];
  const writeErrors = [...("results" in report ? (report.writeErrors ?? []) : []), ...writeEach(writes)];
  for (const error of writeErrors) tell(error);
  await printed;
  if (writeErrors.length > 0 || report.gate.inconclusive) return 2;
  return report.gate.failed ? 1 : 0;
}
