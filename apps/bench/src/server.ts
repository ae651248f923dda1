import { measureServerThroughput } from "./server-throughput.js";

const { calls, barePerSecond, toolshapePerSecond, ratio } = await measureServerThroughput();

console.log(`${calls} tool calls to an SDK 1.x server over stdio`);
console.log(`bare loop  ${Math.round(barePerSecond)} a second`);
console.log(`toolshape  ${Math.round(toolshapePerSecond)} a second, with all checks on`);
console.log(`ratio      ${ratio.toFixed(2)}`);
