import { existsSync } from "node:fs";
import type { RunReport } from "@toolshape/core";
import type { Settings } from "../arguments/settings.js";
import { refuseUsage } from "../arguments/usage-error.js";
import { assertWritable, writeAtomically } from "../files/atomic-write.js";
import { readDocument } from "../files/document.js";
import { LARGEST_RESULT_FILE } from "../files/report.js";
import { jsonText } from "../output/json-text.js";

/** Reads the baseline now, so that a broken one stops the run. Gives the step that compares a report with it. */
export async function openBaseline({
  baseline: file,
  updateBaseline,
  failOn,
}: Settings): Promise<(report: RunReport) => RunReport> {
  if (file === undefined) {
    const needy = updateBaseline
      ? "--update-baseline"
      : failOn.has("regression")
        ? "--fail-on regression"
        : undefined;
    if (needy) refuseUsage(`${needy} needs a baseline.`, "Add --baseline <file>. The first run creates it.");
    return (report) => report;
  }
  const { createBaseline, diffBaseline, parseBaseline } = await import("@toolshape/diff");
  const previous = existsSync(file)
    ? parseBaseline(await readDocument(file, "baseline", { maxBytes: LARGEST_RESULT_FILE }), file)
    : undefined;
  const shouldWrite = previous === undefined || updateBaseline === true;
  if (shouldWrite) assertWritable(file, "baseline");

  return (report) => {
    if (!shouldWrite || report.interrupted)
      return previous ? { ...report, baselineDiff: { file, ...diffBaseline(previous, report) } } : report;
    const next = createBaseline(report, previous);
    writeAtomically(file, jsonText(next), "baseline");
    return {
      ...report,
      baselineDiff: {
        file,
        written: previous ? "updated" : "created",
        ...diffBaseline(previous ?? next, report),
      },
    };
  };
}
