// Measures this checkout against another built one, in one run: node against-commit.js <folder>
import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { caseKey, type RunReport } from "@toolshape/core";
import { load, search } from "@toolshape/examples";

interface Cost {
  ms: number;
  kilobytes: number;
  /** Each of the other checkout's must be found here too. A newer check may add more. */
  fingerprints: Set<string>;
  /** By case. Each of the other checkout's must be the same here. */
  classifications: Map<string, string>;
}

const HERE = fileURLToPath(new URL("../../..", import.meta.url));
const PEAK_MEMORY = new URL("./peak-memory.js", import.meta.url).href;
const SLOW_ROUNDS = 5;
const HANDLER_ROUNDS = 21;

const cliOf = (checkout: string): string => join(checkout, "apps/cli/dist/toolshape.js");

function costOf(checkout: string, args: readonly string[]): Cost {
  const began = performance.now();
  const { stdout, stderr } = spawnSync(
    process.execPath,
    ["--import", PEAK_MEMORY, cliOf(checkout), "run", "--json", ...args],
    { encoding: "utf8", maxBuffer: 2 ** 29 },
  );
  const ms = performance.now() - began;
  if (stdout === "") throw new Error(`The run in ${checkout} gave no report.\n${stderr}`);
  const { findings, results }: RunReport = JSON.parse(stdout);
  return {
    ms,
    kilobytes: Number(stderr.trim().split("\n").at(-1)),
    fingerprints: new Set(
      findings.flatMap((finding) => (finding.sharedBy ?? [finding]).map(({ fingerprint }) => fingerprint)),
    ),
    classifications: new Map(results.map((result) => [caseKey(result), result.classification])),
  };
}

function medianOf<T>(count: number, measure: () => T, sizeOf: (round: T) => number): T {
  const rounds = Array.from({ length: count }, measure).sort((a, b) => sizeOf(a) - sizeOf(b));
  return rounds[count >> 1] as T;
}

function show(label: string, ours: Cost, theirs: Cost, figure: string): void {
  const isSame =
    [...theirs.fingerprints].every((fingerprint) => ours.fingerprints.has(fingerprint)) &&
    [...theirs.classifications].every(([name, verdict]) => ours.classifications.get(name) === verdict);
  const cases = `${ours.classifications.size} cases against ${theirs.classifications.size}`;
  console.log(`${label.padEnd(44)}${figure}; ${cases}; ${isSame ? "the same" : "OTHER"} verdicts`);
}

const [other = ""] = process.argv.slice(2);
if (!existsSync(cliOf(other))) {
  console.error("Give the folder of another checkout, in which `npm run build` has run.");
  process.exit(2);
}

const slow = ["--", process.execPath, load.server, "4", "50"];
// One call at a time is nearly all waiting, which varies little.
const theirSlow = costOf(other, slow);
for (const flags of [[], ["--workers", "16"]]) {
  const ours = medianOf(
    SLOW_ROUNDS,
    () => costOf(HERE, [...flags, ...slow]),
    ({ ms }) => ms,
  );
  show(
    `4 tools at 50 ms a call ${flags.join(" ")}`,
    ours,
    theirSlow,
    `${(theirSlow.ms / ours.ms).toFixed(1)} times as fast`,
  );
}

const many = ["--", process.execPath, load.server, "200", "0"];
const [ourMany, theirMany] = [costOf(HERE, many), costOf(other, many)];
const memory = `${(ourMany.kilobytes / theirMany.kilobytes).toFixed(2)} of the peak memory`;
show(
  "200 quick tools",
  ourMany,
  theirMany,
  `${memory}, ${(ourMany.ms / theirMany.ms).toFixed(2)} of the time`,
);

const handler = [search.schema, search.mended];
const [ourHandler, theirHandler] = medianOf(
  HANDLER_ROUNDS,
  () => [costOf(HERE, handler), costOf(other, handler)] as const,
  ([ours, theirs]) => ours.ms / theirs.ms,
);
show("A handler", ourHandler, theirHandler, `${(ourHandler.ms / theirHandler.ms).toFixed(2)} of the time`);
