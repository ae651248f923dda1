export { type JudgeOptions, judgeSuite } from "./judge-suite.js";
export { parseSuite } from "./parse-suite.js";
export { starterSuite } from "./starter-suite.js";
export { type CallOptions, suiteCalls } from "./suite-calls.js";
export { traceSuite } from "./trace-suite.js";
