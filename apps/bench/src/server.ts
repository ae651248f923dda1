// Prints how many calls a second a run makes to a quick server: node apps/bench/dist/server.js
import { measureServerThroughput, type ServerThroughputOptions } from "./server-throughput.js";

const RUNS: Record<string, ServerThroughputOptions> = {
  "--fuzz 2000": {},
  "--fuzz 2000 --no-instrument": { instrument: false },
  "--fuzz 2000 --no-instrument --phases cases": { instrument: false, phases: ["cases"] },
  "--fuzz 10000": { fuzz: 10_000 },
  "--fuzz 10000 --no-instrument": { fuzz: 10_000, instrument: false },
};

console.log("An SDK 1.x server over stdio, against a bare loop that sends the same inputs");
for (const [flags, options] of Object.entries(RUNS)) {
  const { calls, toolshapePerSecond, ratio } = await measureServerThroughput(options);
  const speed = `${calls} calls, ${Math.round(toolshapePerSecond)} a second`;
  console.log(`${flags.padEnd(44)}${speed.padEnd(30)}${ratio.toFixed(2)} of the bare loop`);
}
