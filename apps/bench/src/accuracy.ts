import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunReport } from "@toolshape/core";
import { type Expectation, injection, planted, sound, unmet } from "@toolshape/examples";
import { type TestOptions, testTarget } from "@toolshape/harness";
import { createServerTarget } from "@toolshape/mcp";

export type Row = [label: string, figure: string];

function found(expected: readonly Expectation[], { findings }: RunReport): string {
  return `${expected.length - unmet(expected, findings).length} of ${expected.length}`;
}

/** `tolerated` names no tool, and so accuses none. */
function accused({ findings, results }: RunReport): string {
  const named = findings.flatMap(
    ({ toolName, sharedBy = [] }) => toolName ?? sharedBy.map((each) => each.toolName),
  );
  return `${new Set(named).size} of ${new Set(results.map(({ toolName }) => toolName)).size}`;
}

/** Runs toolshape on our own faulty and sound servers. */
export async function* measureAccuracy(): AsyncGenerator<Row> {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-bench-"));
  const env = { EXAMPLE_ROOT: folder };
  const run = (args: string[], options?: TestOptions): Promise<RunReport> =>
    testTarget(createServerTarget({ command: process.execPath, args, env }), options);
  const allTools = { allTools: true };
  try {
    yield ["Planted faults found", found(planted.expected, await run([planted.server]))];
    yield ["Injections proved", found(injection.expected, await run([injection.vulnerableServer], allTools))];
    yield ["Sound tools accused", accused(await run([sound.server]))];
    yield ["Mended twins accused", accused(await run([injection.mendedServer], allTools))];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
