// Generation time against Ajv's compile time on a corpus, and how time and memory grow with the output.
import type { Json } from "@toolshape/core";
import { generateCases } from "@toolshape/generator";
import { Ajv2020 } from "ajv/dist/2020.js";
import addFormats from "ajv-formats";
import { readCorpus } from "./generator-corpus.js";
import { measureGrowth } from "./generator-growth.js";

const ROUNDS = 3;
// The two take turns on slices this long, so that a busy moment of the machine slows both.
const SLICE = 50;

function timed(work: () => void): number {
  const started = performance.now();
  work();
  return performance.now() - started;
}

function compileAll(ajv: Ajv2020, schemas: readonly Json[]): void {
  for (const schema of schemas) {
    try {
      ajv.compile({ ...(schema as object), $schema: undefined });
    } catch {
      // Ajv refuses the sloppy ones, which only shortens its time.
    }
  }
}

function round(schemas: readonly Json[]): { ajvMs: number; generateMs: number; ratio: number } {
  const ajv = addFormats.default(new Ajv2020({ strict: false, logger: false })) as Ajv2020;
  let [ajvMs, generateMs] = [0, 0];
  for (let start = 0; start < schemas.length; start += SLICE) {
    const slice = schemas.slice(start, start + SLICE);
    ajvMs += timed(() => compileAll(ajv, slice));
    generateMs += timed(() => {
      for (const schema of slice) generateCases(schema);
    });
  }
  return {
    ajvMs: Math.round(ajvMs),
    generateMs: Math.round(generateMs),
    ratio: Number((generateMs / ajvMs).toFixed(2)),
  };
}

const folder = process.env.TOOLSHAPE_CORPUS;
const schemas = folder ? readCorpus(folder) : [];
if (schemas.length === 0) {
  console.error(
    "No schemas to measure. Set TOOLSHAPE_CORPUS to a folder of tools/list results as .json files.",
  );
  process.exit(2);
}

console.log(
  `Generating ${schemas.length} schemas, against one Ajv instance compiling them. The first round is cold.`,
);
console.table(Array.from({ length: ROUNDS }, () => round(schemas)));

const counts = schemas.map((schema) => {
  const cases = generateCases(schema);
  return { schema, all: cases.length, untagged: cases.filter(({ tag }) => tag === undefined).length };
});
const mean = (key: "all" | "untagged"): string =>
  (counts.reduce((sum, count) => sum + count[key], 0) / counts.length).toFixed(1);
console.log(`Cases per tool: ${mean("all")}, of which ${mean("untagged")} untagged.`);

const largest = counts.reduce((a, b) => (b.all > a.all ? b : a)).schema;
console.log("The schema with the most cases, its properties repeated:");
console.table([1, 2, 5, 10].map((times) => measureGrowth(largest, times)));
