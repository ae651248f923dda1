import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { RunReport } from "@toolshape/core";
import { type Expectation, injection, planted, referenceServer, sound, unmet } from "@toolshape/examples";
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

function tally({ findings, summary, durationMs }: RunReport): string {
  const checks = (wanted: string): string => {
    const names = findings.filter(({ severity }) => severity === wanted).map(({ check }) => check);
    return `${names.length} ${wanted}(s)${names.length > 0 ? ` (${[...new Set(names)].join(", ")})` : ""}`;
  };
  return `${checks("error")}, ${checks("warning")}; ${summary.total} cases in ${(durationMs / 1000).toFixed(1)} s`;
}

/** Runs toolshape on our own faulty and sound servers, and on the reference servers. */
export async function* measureAccuracy(): AsyncGenerator<Row> {
  const folder = mkdtempSync(join(tmpdir(), "toolshape-bench-"));
  const env = { EXAMPLE_ROOT: folder, MEMORY_FILE_PATH: join(folder, "memory.jsonl") };
  const run = (args: string[], options?: TestOptions): Promise<RunReport> =>
    testTarget(createServerTarget({ command: process.execPath, args, env }), options);
  const allTools = { allTools: true };
  try {
    const files = join(folder, "files");
    mkdirSync(files);
    writeFileSync(join(files, "a.txt"), "hello");
    yield ["Planted faults found", found(planted.expected, await run([planted.server]))];
    yield ["Injections proved", found(injection.expected, await run([injection.vulnerableServer], allTools))];
    yield ["Sound tools accused", accused(await run([sound.server]))];
    yield ["Mended twins accused", accused(await run([injection.mendedServer], allTools))];
    yield [
      "server-filesystem --all-tools",
      tally(await run([referenceServer("filesystem"), files], allTools)),
    ];
    yield ["server-memory --all-tools", tally(await run([referenceServer("memory")], allTools))];
    // Never with all tools: one of them fetches a remote URL by default.
    yield ["server-everything", tally(await run([referenceServer("everything")]))];
    yield ["server-sequential-thinking", tally(await run([referenceServer("sequential-thinking")]))];
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
