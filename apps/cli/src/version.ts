import { readFileSync } from "node:fs";

/** That of the root package, which is three folders above the bundle, installed or not. */
export function version(): string {
  return JSON.parse(readFileSync(new URL("../../../package.json", import.meta.url), "utf8")).version;
}
