// Prints all that the docs claim of toolshape's accuracy and speed: npm run scorecard
import { measureAccuracy, type Row } from "./accuracy.js";
import { measureHandlerSpeed } from "./handler-speed.js";
import { measureServerThroughput } from "./server-throughput.js";

async function* measureSpeed(): AsyncGenerator<Row> {
  const handler = await measureHandlerSpeed();
  yield [
    "runCases, 5,000 cases",
    `${handler.overWorkerPerCase.toFixed(0)} times as fast as a Worker for each`,
  ];
  yield ["toolshape run", `${handler.runOverBareNode.toFixed(1)} times as long as node -e 0`];
  yield ["toolshape --help", `${handler.helpOverBareNode.toFixed(1)} times as long as node -e 0`];
  yield [
    "50,000 cases against 5,000",
    `${handler.timeAtTenfold.toFixed(1)} times the time, ${handler.memoryAtTenfold.toFixed(1)} times the memory`,
  ];
  for (const fuzz of [2000, 0]) {
    const { calls, ratio } = await measureServerThroughput({ fuzz });
    yield [`A server, ${calls} calls`, `${ratio.toFixed(2)} of a bare loop's calls a second`];
  }
}

for (const measure of [measureAccuracy, measureSpeed]) {
  for await (const [label, figure] of measure()) console.log(`${label.padEnd(32)}${figure}`);
}
