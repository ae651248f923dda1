import { abbreviateText, isJsonObject, type Json, type JsonObject, ToolshapeError } from "@toolshape/core";
import { BASELINE_VERSION, type Baseline } from "./baseline.js";

const CLASSIFICATIONS: readonly Json[] = ["success", "safe-reject", "unexpected-success", "crash", "hang"];

function quote(value: Json): string {
  return typeof value === "object" && value !== null
    ? "that is no text"
    : abbreviateText(JSON.stringify(value), 120);
}

function isText(value: Json | undefined): boolean {
  return typeof value === "string";
}

function isTextList(value: Json | undefined): boolean {
  return Array.isArray(value) && value.every(isText);
}

function isHeldFinding(value: Json): boolean {
  if (!isJsonObject(value)) return false;
  const { cases, check, message, path, paths = [], random = true, seenWith = [], toolName = "" } = value;
  return (
    [cases, paths, seenWith].every(isTextList) &&
    [check, message, path, toolName].every(isText) &&
    random === true
  );
}

function problemInDefinitions({ definitions = {}, edition = 1 }: JsonObject): string | undefined {
  if (!Number.isInteger(edition)) return '"edition" must be a whole number';
  if (!isJsonObject(definitions)) return '"definitions" must be an object';
  const [name] =
    Object.entries(definitions).find(([, each]) => !isJsonObject(each) || !("inputSchema" in each)) ?? [];
  return name === undefined ? undefined : `the definition of ${quote(name)} needs an inputSchema`;
}

function problemIn(file: JsonObject): string | undefined {
  const { tool, kind, baselineVersion = BASELINE_VERSION, cases, findings = {} } = file;
  if (tool !== "toolshape" || kind !== "baseline")
    return 'it lacks "tool": "toolshape" or "kind": "baseline"';
  if (baselineVersion !== BASELINE_VERSION) return `"baselineVersion" must be ${BASELINE_VERSION}`;
  if (!isJsonObject(cases)) return '"cases" must be an object';
  for (const [key, classification] of Object.entries(cases)) {
    if (CLASSIFICATIONS.includes(classification)) continue;
    return `case ${quote(key)} has a classification ${quote(classification)}, which is none of ${CLASSIFICATIONS.join(", ")}`;
  }
  if (!isJsonObject(findings)) return '"findings" must be an object';
  for (const [fingerprint, finding] of Object.entries(findings)) {
    if (!isHeldFinding(finding))
      return `finding ${quote(fingerprint)} needs a check, path, message and list of cases`;
  }
  const badList = ["tools", "casesWithoutFindings"].find((key) => key in file && !isTextList(file[key]));
  return badList ? `"${badList}" must be a list of names` : problemInDefinitions(file);
}

/** Checks the content of a baseline file. `source` names the file in the ToolshapeError that a broken one gets. */
export function parseBaseline(value: unknown, source: string): Baseline {
  const file = isJsonObject(value) ? value : {};
  if (file.kind !== "baseline" && ("reportVersion" in file || "results" in file)) {
    throw new ToolshapeError(
      "bad-baseline",
      `${source} is a report, not a baseline.`,
      "Give --baseline a path of its own. The first run creates the file.",
    );
  }
  if (typeof file.baselineVersion === "number" && file.baselineVersion > BASELINE_VERSION) {
    throw new ToolshapeError(
      "bad-baseline",
      `${source} is a baseline of version ${file.baselineVersion}, and this toolshape reads version ${BASELINE_VERSION}.`,
      "Upgrade toolshape.",
    );
  }
  const problem = isJsonObject(value) ? problemIn(value) : "it is not an object";
  if (problem === undefined) return value as Baseline;
  throw new ToolshapeError(
    "bad-baseline",
    `${source} is not a usable baseline: ${problem}.`,
    "Restore the file from version control, or delete it and run again to create a new one.",
  );
}
