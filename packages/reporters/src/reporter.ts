import type { RunReport, SuiteReport } from "@toolshape/core";

/** Turns the report of `toolshape run` or `toolshape test` into the text of a file. */
export type Reporter = (report: RunReport | SuiteReport) => string;
