// Measures what the preloads cost a server: node instrument.js [a Python that has mcp 1]...

import { readdirSync, readFileSync } from "node:fs";
import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import type { Json, ServerTarget } from "@toolshape/core";
import { load, referenceServer } from "@toolshape/examples";
import { openInstrument } from "@toolshape/instrument";
import { createServerTarget } from "@toolshape/mcp";

interface Server {
  name: string;
  command: string;
  args: string[];
  toolName: string;
  input: Json;
  calls: number;
}

interface Cost {
  ms: number;
  /** The server's, over all its threads. Known only on Linux. */
  cpuMs: number;
}

const MODES = ["off", "default", "as under --fuzz", "watching exceptions"] as const;
const ROUNDS = 21;
const PYTHON_SERVER = fileURLToPath(new URL("../../examples/python/server.py", import.meta.url));

function cpuMsOfChildren(): number {
  if (process.platform !== "linux") return Number.NaN;
  const children = readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").match(/\d+/g) ?? [];
  return children
    .flatMap((pid) =>
      readdirSync(`/proc/${pid}/task`).map((thread) => `/proc/${pid}/task/${thread}/schedstat`),
    )
    .reduce((sum, file) => sum + Number.parseInt(readFileSync(file, "utf8"), 10) / 1e6, 0);
}

async function costOf(work: () => Promise<unknown>): Promise<Cost> {
  const [cpuBefore, began] = [cpuMsOfChildren(), performance.now()];
  await work();
  return { ms: performance.now() - began, cpuMs: cpuMsOfChildren() - cpuBefore };
}

/** The start lasts until the first call is answered, since that call waits for the preload. */
async function measure(server: Server, mode: (typeof MODES)[number]): Promise<{ start: Cost; calls: Cost }> {
  const plain = createServerTarget(server);
  const countLines = mode === "as under --fuzz" ? "if-free" : "if-cheap";
  const instrument = mode === "off" ? undefined : await openInstrument(plain, { countLines });
  const target = (instrument?.target ?? plain) as ServerTarget;
  if (mode === "watching exceptions") instrument?.watchExceptions();
  async function call(): Promise<void> {
    const outcome = await target.call({
      kind: "tool",
      toolName: server.toolName,
      input: server.input,
      timeoutMs: 9000,
    });
    if (outcome.kind !== "returned" || Object(outcome.value).isError)
      throw new Error(JSON.stringify(outcome));
  }
  try {
    const start = await costOf(() => target.start().then(call));
    const calls = await costOf(async () => {
      for (let count = 0; count < server.calls; count++) await call();
    });
    return { start, calls };
  } finally {
    await target.stop();
    instrument?.close();
  }
}

const median = (values: number[]): string =>
  (values.sort((a, b) => a - b)[values.length >> 1] ?? Number.NaN).toFixed(2);

const servers: Server[] = [
  {
    name: "A Node server that does no work",
    command: process.execPath,
    args: [load.server, "4", "0"],
    toolName: "search_index_1",
    input: { query: "a" },
    calls: 4000,
  },
  {
    name: "server-filesystem",
    command: process.execPath,
    args: [referenceServer("filesystem"), dirname(load.server)],
    toolName: "read_text_file",
    input: { path: load.server },
    calls: 2000,
  },
  ...process.argv.slice(2).map((command) => ({
    name: command,
    command,
    args: [PYTHON_SERVER],
    toolName: "reverse",
    input: { phrase: "a b" },
    calls: 400,
  })),
];

for (const server of servers) {
  const rounds: Awaited<ReturnType<typeof measure>>[][] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const costs = [];
    for (const mode of MODES) costs.push(await measure(server, mode));
    rounds.push(costs);
  }
  console.log(server.name);
  for (const [index, mode] of [...MODES.entries()].slice(1)) {
    const pairs = rounds.flatMap(([off, ...others]) => (off ? [{ off, on: others[index - 1] ?? off }] : []));
    const ratios = (unit: keyof Cost): string =>
      `${median(pairs.map(({ off, on }) => off.calls[unit] / on.calls[unit]))} of the calls a second, ` +
      `${median(pairs.map(({ off, on }) => on.start[unit] / off.start[unit]))} times the start`;
    console.log(`  ${mode.padEnd(21)}by the clock ${ratios("ms")}; by CPU time ${ratios("cpuMs")}`);
  }
}
