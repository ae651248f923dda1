// Prints all that the docs claim of toolshape's accuracy and speed: npm run scorecard -- [part or server...] [--reports <folder>]
import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { measureAccuracy, type Row } from "./accuracy.js";
import { measureHandlerSpeed } from "./handler-speed.js";
import { SERVER_PARTS } from "./published/list.js";
import { measurePublished } from "./published/measure.js";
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

const PARTS = ["examples", ...Object.keys(SERVER_PARTS), "speed"];

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { reports: { type: "string" } },
});
const known = [...PARTS, ...Object.values(SERVER_PARTS).flatMap(Object.keys)];
const unknown = positionals.find((name) => !known.includes(name));
if (unknown !== undefined) {
  console.error(`There is no part or server "${unknown}". Choose from: ${known.join(", ")}.`);
  process.exit(2);
}

async function print(rows: AsyncIterable<Row> | Iterable<Row>): Promise<void> {
  for await (const [label, figure] of rows) console.log(`${label.padEnd(32)}${figure}`);
}

const wanted = positionals.length > 0 ? positionals : PARTS;
const reports = values.reports ?? join(tmpdir(), `toolshape-scorecard-${randomUUID()}`);
if (wanted.includes("examples")) await print(measureAccuracy());
for (const [part, all] of Object.entries(SERVER_PARTS)) {
  const servers = Object.entries(all).filter(([name]) => wanted.includes(part) || wanted.includes(name));
  if (servers.length === 0) continue;
  await print([[`The ${part} servers`, `model-labelled; their reports are kept in ${reports}`]]);
  await print(measurePublished(servers, reports));
}
if (wanted.includes("speed")) await print(measureSpeed());
