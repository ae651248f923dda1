import { existsSync } from "node:fs";
import { isAbsolute, relative, resolve } from "node:path";

/** Whether `spec` is a path from `folder`, rather than the name of an npm package. */
export function isPath(spec: string, folder: string): boolean {
  return isAbsolute(spec) || /^\.\.?(?:[/\\]|$)/.test(spec) || existsSync(resolve(folder, spec));
}

/** A path in a config that lies in `folder`, as seen from the current folder. */
export function fromConfigFolder(path: string, folder: string): string {
  return isAbsolute(path) ? path : relative(process.cwd(), resolve(folder, path)) || ".";
}

/** The same for what may also be an npm package, whose name stays as it is. */
export function specFromConfigFolder(spec: string, folder: string): string {
  if (!isPath(spec, folder)) return spec;
  const path = fromConfigFolder(spec, folder);
  return isPath(path, process.cwd()) ? path : `./${path}`;
}
