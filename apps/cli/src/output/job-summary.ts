import { appendFileSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { ToolshapeError } from "@toolshape/core";

/** Whether `path` is the job summary of GitHub Actions, to which the step may have written already. */
export function isJobSummary(path: string): boolean {
  const summary = process.env.GITHUB_STEP_SUMMARY;
  return summary !== undefined && resolve(summary) === resolve(path);
}

/** Adds to the file in place, since the step's shell may hold it open. */
export function appendToJobSummary(path: string, chunks: Iterable<string>): void {
  try {
    // A blank line ends whatever block of Markdown came before.
    const gap = statSync(path, { throwIfNoEntry: false })?.size ? "\n\n" : "";
    appendFileSync(path, gap + [...chunks].join(""));
  } catch (error) {
    throw new ToolshapeError(
      "bad-file",
      `Cannot add to the job summary ${path}: ${(error as Error).message}`,
      "Give --markdown another file.",
    );
  }
}
