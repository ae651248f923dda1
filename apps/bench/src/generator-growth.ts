import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Json, JsonObject } from "@toolshape/core";
import { generateCases } from "@toolshape/generator";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

function heapInUse(): number {
  collectGarbage();
  return process.memoryUsage().heapUsed;
}

function enlarged(schema: JsonObject, times: number): Json {
  const copies = Array.from({ length: times }, (_, index) => (index === 0 ? "" : `_${index}`));
  const properties = copies.flatMap((suffix) =>
    Object.entries(schema.properties ?? {}).map(([key, child]) => [key + suffix, structuredClone(child)]),
  );
  const required = copies.flatMap((suffix) =>
    ((schema.required ?? []) as string[]).map((key) => key + suffix),
  );
  return { ...schema, properties: Object.fromEntries(properties), required };
}

function countValues(value: Json): number {
  const children = typeof value === "object" && value !== null ? Object.values(value) : [];
  return children.reduce((count: number, child) => count + countValues(child), 1);
}

/** Time and retained memory for a schema `times` as large, for each JSON value in its cases. */
export function measureGrowth(schema: Json, times: number): Record<string, number> {
  const large = enlarged(schema as JsonObject, times);
  const before = heapInUse();
  const started = performance.now();
  const cases = generateCases(large);
  const ms = performance.now() - started;
  const bytes = heapInUse() - before;
  const values = cases.reduce((count, { value }) => count + countValues(value), 0);
  return {
    times,
    cases: cases.length,
    values,
    ms: Math.round(ms),
    megabytes: Math.round(bytes / 2 ** 20),
    nanosecondsPerValue: Math.round((ms * 1e6) / values),
    bytesPerValue: Math.round(bytes / values),
  };
}
