import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { Worker } from "node:worker_threads";
import { search } from "@toolshape/examples";
import type { RunCost } from "./handler-run.js";

/** Each is a ratio of two figures from one round, and the median of the rounds. */
export interface HandlerSpeed {
  /** How many times as fast `runCases` is on 5,000 cases, start-up included, as a new Worker for each. */
  overWorkerPerCase: number;
  /** The time of `toolshape run` on a schema of two properties, against `node -e 0`. */
  runOverBareNode: number;
  helpOverBareNode: number;
  /** 50,000 cases against 5,000. */
  timeAtTenfold: number;
  memoryAtTenfold: number;
}

const ROUNDS = 5;
const CASES = 5000;
// Each Worker costs the same, so a sample stands for all 5,000.
const WORKER_SAMPLE = 30;
const CLI = fileURLToPath(new URL("../../cli/dist/toolshape.js", import.meta.url));
const RUNNER = fileURLToPath(new URL("./handler-run.js", import.meta.url));

// Reading extra certificates can triple the time of `node -e 0`, and so flatter a ratio to it.
const PLAIN_ENV = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };

const HANDLER = `module.exports = (input) => {
  if (input?.tellMemory) throw new Error(String(process.memoryUsage.rss()));
  return { ok: true };
};`;
const ONE_CALL = `const { parentPort, workerData } = require("node:worker_threads");
parentPort.postMessage(require(workerData.handler)(workerData.input));`;

async function workerPerCaseMs(handler: string): Promise<number> {
  const start = performance.now();
  for (let limit = 0; limit < WORKER_SAMPLE; limit++) {
    const worker = new Worker(ONE_CALL, {
      eval: true,
      workerData: { handler, input: { query: "a", limit } },
    });
    await once(worker, "message");
    await worker.terminate();
  }
  return (performance.now() - start) / WORKER_SAMPLE;
}

function runCost(handler: string, cases: number): RunCost {
  return JSON.parse(execFileSync(process.execPath, [RUNNER, handler, String(cases)], { encoding: "utf8" }));
}

/** The time of a command, which must print `expected`: one that broke would seem fast. */
function nodeMs(args: string[], expected: string): number {
  const start = performance.now();
  const { stdout, stderr } = spawnSync(process.execPath, args, { encoding: "utf8", env: PLAIN_ENV });
  if (!stdout.includes(expected))
    throw new Error(`node ${args.join(" ")} did not print "${expected}"\n${stderr}`);
  return performance.now() - start;
}

async function measureRound(handler: string): Promise<HandlerSpeed> {
  const workerMs = await workerPerCaseMs(handler);
  const small = runCost(handler, CASES);
  const large = runCost(handler, 10 * CASES);
  const bareMs = nodeMs(["-e", "0"], "");
  return {
    overWorkerPerCase: (workerMs * CASES) / small.ms,
    helpOverBareNode: nodeMs([CLI, "--help"], "generate") / bareMs,
    runOverBareNode: nodeMs([CLI, "run", search.schema, handler], "unexpected-success") / bareMs,
    timeAtTenfold: large.ms / small.ms,
    memoryAtTenfold: large.bytes / small.bytes,
  };
}

/** Measures with a trivial handler that accepts everything. The CLI must be built. */
export async function measureHandlerSpeed(): Promise<HandlerSpeed> {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-bench-"));
  const handler = join(folder, "handler.cjs");
  const rounds: HandlerSpeed[] = [];
  try {
    writeFileSync(handler, HANDLER);
    while (rounds.length < ROUNDS) rounds.push(await measureRound(handler));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
  const median = (key: keyof HandlerSpeed): number =>
    rounds.map((round) => round[key]).sort((a, b) => a - b)[ROUNDS >> 1] ?? NaN;
  return {
    overWorkerPerCase: median("overWorkerPerCase"),
    runOverBareNode: median("runOverBareNode"),
    helpOverBareNode: median("helpOverBareNode"),
    timeAtTenfold: median("timeAtTenfold"),
    memoryAtTenfold: median("memoryAtTenfold"),
  };
}
