// Prints the cost of one runCases, in a process of its own so that it starts cold: handler-run.js <handler> <count>
import { runCases } from "@toolshape/harness";

export interface RunCost {
  ms: number;
  /** The resident memory of this process and of the handler's, at the end. */
  bytes: number;
}

const [handler = "", count] = process.argv.slice(2);
const cases = Array.from({ length: Number(count) }, (_, index) => ({
  name: `case-${index}`,
  category: "valid" as const,
  value: { query: `text ${index}`, limit: 1 + (index % 50), tellMemory: index === Number(count) - 1 },
}));

const start = performance.now();
const results = await runCases(handler, cases, { timeoutMs: 2000 });
const ms = performance.now() - start;

const handlerBytes = Number(/\d+/.exec(results.pop()?.detail ?? "")?.[0]);
if (!(handlerBytes > 0) || results.some(({ classification }) => classification !== "success"))
  throw new Error("The cases did not all succeed, so their time means nothing.");
console.log(JSON.stringify({ ms, bytes: process.memoryUsage.rss() + handlerBytes } satisfies RunCost));
