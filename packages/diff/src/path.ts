/** A key of an object or an index of an array. */
export type Step = string | number;

/** `path` with one more step: `a.b`, `a[0]`, or `a["odd key"]` where a dot could be misread. */
export function extendPath(path: string, step: Step): string {
  if (typeof step === "number") return `${path}[${step}]`;
  if (!/^\$?[\p{L}_][\p{L}\d_-]*$/u.test(step)) return `${path}[${JSON.stringify(step)}]`;
  return path === "" ? step : `${path}.${step}`;
}
