import { existsSync } from "node:fs";
import { type BaselineDiff, type RunReport, ToolshapeError } from "@toolshape/core";
import { type Baseline, createBaseline, diffBaseline, parseBaseline } from "@toolshape/diff";
import {
  assertWritable,
  jsonText,
  LARGEST_RESULT_FILE,
  readDocument,
  withLock,
  writeAtomically,
} from "@toolshape/files";

export interface OpenBaseline {
  /** Writes the run to the baseline if that is missing or to be updated, and then gives the comparison. */
  write(report: RunReport): Promise<BaselineDiff | undefined>;
  /** Undefined if the baseline is missing. */
  compare(report: RunReport): BaselineDiff | undefined;
}

const WHAT = "baseline";

async function readBaseline(file: string): Promise<Baseline | undefined> {
  if (!existsSync(file)) return undefined;
  return parseBaseline(await readDocument(file, WHAT, { maxBytes: LARGEST_RESULT_FILE }), file);
}

/** Reads the baseline now, so that a broken one stops the run before it starts. */
export async function openBaseline(
  file: string,
  mode: "compare" | "update" | "frozen",
): Promise<OpenBaseline> {
  const previous = await readBaseline(file);
  if (previous === undefined && mode === "frozen")
    throw new ToolshapeError(
      "bad-baseline",
      `The baseline ${file} does not exist, and --frozen-baseline creates none.`,
      "Run once with --update-baseline in its place, and commit the file.",
    );
  const shouldWrite = previous === undefined || mode === "update";
  if (shouldWrite) assertWritable(file, WHAT);

  return {
    compare: (report) => previous && { file, ...diffBaseline(previous, report) },

    async write(report) {
      if (!shouldWrite || report.interrupted || report.verdict === "inconclusive") return undefined;
      const next = await withLock(file, WHAT, async () => {
        // Another run may have written the file since this one began.
        const joined = createBaseline(report, (await readBaseline(file)) ?? previous);
        writeAtomically(file, jsonText(joined), WHAT);
        return joined;
      });
      if (!previous) return { file, written: "created", ...diffBaseline(createBaseline(report), report) };
      const { isOlder, ...diff } = diffBaseline(previous, report);
      return { file, written: "updated", ...diff, ...(next.edition !== report.edition && { isOlder }) };
    },
  };
}
