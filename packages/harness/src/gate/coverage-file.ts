import { type RunReport, ToolshapeError } from "@toolshape/core";
import { formatLcov } from "@toolshape/instrument";

export interface CoverageOptions {
  /** A file to write the coverage to, as LCOV. Only with this are a handler's lines counted. Default: none. */
  coverage?: string;
}

const WHAT = "--coverage file";

/** Checks before a run that the LCOV file can be written. Gives the step that writes it. */
export async function openCoverageFile(
  file: string | undefined,
): Promise<(report: RunReport) => Promise<void>> {
  if (file === undefined) return async () => {};
  if (typeof file !== "string" || file === "")
    throw new ToolshapeError(
      "usage",
      "coverage must be the path of a file.",
      'For example, coverage: "lcov.info".',
    );
  const { assertWritable, writeAtomically } = await import("@toolshape/files");
  assertWritable(file, WHAT);
  // An empty file, rather than that of an earlier run.
  return async ({ coverage }) => writeAtomically(file, coverage ? formatLcov(coverage) : "", WHAT);
}
