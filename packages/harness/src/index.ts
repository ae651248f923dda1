export { type Result, type RunReport, type Summary, summarize } from "@toolshape/core";
export { mergeReports } from "./merge-reports.js";
export type { IgnoreRule, RunEvent, TestOptions, ToolSettings } from "./options.js";
export { planTarget, type ToolPlan } from "./plan-target.js";
export { replayFindings } from "./replay-findings.js";
export { runCalls } from "./run-calls.js";
export { type RunCasesOptions, runCases } from "./run-cases.js";
export { testTarget } from "./test-target.js";
