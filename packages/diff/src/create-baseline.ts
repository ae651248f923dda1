import { canonicalJson, caseKey, type RunReport } from "@toolshape/core";
import { BASELINE_VERSION, type Baseline, type HeldFinding, type Means } from "./baseline.js";
import { type Coverage, coverageOf } from "./coverage.js";
import { definitionsByName } from "./definitions/compare-definitions.js";
import { casesWithoutFindings, errorsOf, type RunError } from "./finding-cases.js";
import { wasRetested } from "./retested.js";
import { editionOf } from "./upgrade.js";

function sortedRecord<Value>(entries: Iterable<readonly [string, Value]>): Record<string, Value> {
  return Object.fromEntries([...entries].sort(([a], [b]) => Number(a > b) - Number(a < b)));
}

function sortedSet(names: readonly string[]): string[] {
  return [...new Set(names)].sort();
}

/** The held findings that this run could not have shown in full, with the cases that it left out. */
function findingsOutOfReach(
  previous: Baseline,
  report: RunReport,
  coverage: Coverage,
): [string, HeldFinding][] {
  return Object.entries(previous.findings ?? {})
    .filter(([, held]) => !wasRetested(held, report, coverage))
    .map(([fingerprint, held]) => [
      fingerprint,
      { ...held, cases: held.cases.filter((key) => !coverage.hasCase(key)) },
    ]);
}

/** @param rest What an earlier baseline holds of the same finding, beyond this run's reach. */
function heldFinding(
  { finding, keys, results }: RunError,
  report: RunReport,
  rest?: HeldFinding,
): HeldFinding {
  const { check, message, path, toolName, source } = finding;
  const cases = sortedSet([...(rest?.cases ?? []), ...keys]);
  const restPaths = rest?.cases.length ? rest.paths : [];
  // A fault of the whole server is at no property.
  const hasPaths = editionOf(report) > 1 && results.length > 0 && results[0]?.toolName === toolName;
  const seenWith: Means[] = [
    ...(source && report.server ? (["preload"] as const) : []),
    ...(report.sandbox ? (["sandbox"] as const) : []),
  ];
  return {
    cases,
    check,
    message,
    path,
    ...(hasPaths &&
      restPaths && { paths: sortedSet([...restPaths, ...results.map((result) => result.path)]) }),
    ...(cases.length === 0 && finding.cases.length > 0 && { random: true }),
    ...(seenWith.length > 0 && { seenWith }),
    ...(toolName !== undefined && { toolName }),
  };
}

/** What a narrowed run leaves out has still been tested only by the older edition. */
function editionAfter(report: RunReport, previous: Baseline | undefined): number {
  const { scope = {}, outOfTime, tools = [] } = report;
  const isNarrowed =
    outOfTime ||
    [scope.cases?.length, scope.phases, scope.shard].some(Boolean) ||
    tools.some(({ name, skipped }) => skipped !== undefined && previous?.tools?.includes(name));
  return previous && isNarrowed ? Math.min(editionOf(previous), editionOf(report)) : editionOf(report);
}

/** A server may list the keys of a schema in another order at each start. */
function sortedDefinitions({ definitions }: RunReport): Baseline["definitions"] {
  return definitions && JSON.parse(canonicalJson(Object.fromEntries(definitionsByName(definitions))));
}

/**
 * The baseline that accepts a run, with sorted keys and without random cases.
 * What `previous` holds outside the run's scope is kept.
 */
export function createBaseline(report: RunReport, previous?: Baseline): Baseline {
  const coverage = coverageOf(report, previous);
  const isLeftOut = (key: string): boolean => !coverage.hasCase(key);
  const cases = sortedRecord([
    ...Object.entries(previous?.cases ?? {}).filter(([key]) => isLeftOut(key)),
    ...report.results
      .filter(({ random }) => !random)
      .map((one) => [caseKey(one), one.classification] as const),
  ]);

  const findings = new Map(previous && findingsOutOfReach(previous, report, coverage));
  for (const error of errorsOf(report)) {
    const { fingerprint } = error.finding;
    findings.set(fingerprint, heldFinding(error, report, findings.get(fingerprint)));
  }

  const definitions = sortedDefinitions(report) ?? previous?.definitions;
  const edition = editionAfter(report, previous);
  const unexplained = sortedSet(previous ? casesWithoutFindings(previous).filter(isLeftOut) : []);
  const tools = sortedSet(Object.keys(cases).flatMap((key) => coverage.toolOf(key) ?? []));
  return {
    baselineVersion: BASELINE_VERSION,
    cases,
    ...(unexplained.length > 0 && { casesWithoutFindings: unexplained }),
    ...(definitions && { definitions }),
    ...(edition > 1 && { edition }),
    findings: sortedRecord(findings),
    kind: "baseline",
    tool: "toolshape",
    ...(tools.length > 0 && { tools }),
  };
}
