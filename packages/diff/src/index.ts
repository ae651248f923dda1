export type { Baseline } from "./baseline.js";
export { type CompareOptions, compareRuns } from "./compare-runs.js";
export { createBaseline } from "./create-baseline.js";
export { diffBaseline } from "./diff-baseline.js";
export { type DiffOptions, diffJson, type JsonDifference } from "./diff-json.js";
export { parseBaseline } from "./parse-baseline.js";
