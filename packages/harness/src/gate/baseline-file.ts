import { existsSync } from "node:fs";
import type { BaselineDiff, RunReport } from "@toolshape/core";
import { createBaseline, diffBaseline, parseBaseline } from "@toolshape/diff";
import {
  assertWritable,
  jsonText,
  LARGEST_RESULT_FILE,
  readDocument,
  writeAtomically,
} from "@toolshape/files";

/**
 * Reads the baseline now, so that a broken one stops the run before it starts. Gives the step that compares
 * a report with it, and that writes it if it is missing or `update` is set.
 */
export async function openBaseline(
  file: string,
  update: boolean,
): Promise<(report: RunReport) => BaselineDiff | undefined> {
  const previous = existsSync(file)
    ? parseBaseline(await readDocument(file, "baseline", { maxBytes: LARGEST_RESULT_FILE }), file)
    : undefined;
  const shouldWrite = previous === undefined || update;
  if (shouldWrite) assertWritable(file, "baseline");

  return (report) => {
    if (!shouldWrite || report.interrupted || report.verdict === "inconclusive")
      return previous && { file, ...diffBaseline(previous, report) };
    const next = createBaseline(report, previous);
    writeAtomically(file, jsonText(next), "baseline");
    return { file, written: previous ? "updated" : "created", ...diffBaseline(previous ?? next, report) };
  };
}
