// Prints how fast a handler is run: node apps/bench/dist/handler.js
import { measureHandlerSpeed } from "./handler-speed.js";

const speed = await measureHandlerSpeed();
const rows: [string, number, string][] = [
  ["runCases on 5,000 cases, times as fast as a Worker per case", speed.overWorkerPerCase, "at least 200"],
  ["toolshape run, times as long as node -e 0", speed.runOverBareNode, "at most 10"],
  ["toolshape --help, times as long as node -e 0", speed.helpOverBareNode, "at most 2"],
  ["50,000 cases, times the time of 5,000", speed.timeAtTenfold, "at most 10"],
  ["50,000 cases, times the memory of 5,000", speed.memoryAtTenfold, "at most 10"],
];
for (const [label, ratio, goal] of rows)
  console.log(`${label.padEnd(62)}${ratio.toFixed(1).padStart(7)}   goal: ${goal}`);
