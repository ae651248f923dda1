import { readFileSync } from "node:fs";
import { createRequire, SourceMap } from "node:module";
import type { Jiti } from "jiti";

let jiti: Jiti | undefined;
const sourceMaps = new Map<string, SourceMap>();

export const isTypeScript = (file: string): boolean => /\.(?:[cm]?ts|tsx)$/.test(file);

export function importTypeScript(file: string): Promise<unknown> {
  const { createJiti }: typeof import("jiti") = createRequire(import.meta.url)("jiti");
  try {
    jiti = createJiti(file, { sourceMaps: true, tsconfigPaths: true });
  } catch {
    // A tsconfig.json that cannot be read matters only to a handler that imports by its aliases.
    jiti = createJiti(file, { sourceMaps: true });
  }
  return jiti.import(file);
}

function sourceMapOf(filename: string, compiler: Jiti): SourceMap {
  const code = compiler.transform({
    filename,
    source: readFileSync(filename, "utf8"),
    ts: true,
    async: true,
  });
  const encoded = /sourceMappingURL=data:[^,]*,([\w+/=]+)[^,]*$/.exec(code)?.[1] ?? "";
  return new SourceMap(JSON.parse(Buffer.from(encoded, "base64").toString()));
}

/** Where a position in a running file is in its source. Both count from 1. */
export function sourcePosition(file: string, line: number, column: number): [line: number, column: number] {
  if (!jiti || !isTypeScript(file)) return [line, column];
  try {
    const map = sourceMaps.get(file) ?? sourceMapOf(file, jiti);
    sourceMaps.set(file, map);
    const entry = map.findEntry(line - 1, column - 1);
    return "originalLine" in entry ? [entry.originalLine + 1, entry.originalColumn + 1] : [line, column];
  } catch {
    // Compiling keeps lines where they were, so only the column is off.
    return [line, column];
  }
}
