import {
  type BaselineDiff,
  type Classification,
  caseKey,
  isUnsafe,
  type Result,
  type RunReport,
  type StoppedTool,
} from "@toolshape/core";
import type { Baseline } from "./baseline.js";
import { coverageOf } from "./coverage.js";
import { compareDefinitions } from "./definitions/compare-definitions.js";
import { caseKeysOf, errorsOf } from "./finding-cases.js";
import { mendedFindings } from "./retested.js";
import { type Standing, standingsOf } from "./standing.js";
import { editionOf, type Upgrade, upgradeFrom } from "./upgrade.js";

type ChangeList = "newlyUnsafe" | "newlySafe" | "newlyRejected" | "changed";
type CaseChanges = Pick<BaselineDiff, ChangeList | "unchanged" | "added">;

/** The cases that are no regression however they end, since each of their errors is accounted for. */
function excusedCases(
  { cases }: Baseline,
  { ignored = [], results }: RunReport,
  standings: readonly Standing[],
  upgrade: Upgrade | undefined,
): Set<string> {
  const isAccountedFor = ({ finding, status }: Standing, key: string): boolean => {
    if (status !== "known") return status === "newly-detected";
    // Which case meets a fault that needs earlier calls, as the ninth call does a pool of eight, is an accident of their order.
    // And an older edition may have given up on a faulty tool at another case.
    return finding.needsEarlierCalls === true || (upgrade !== undefined && !Object.hasOwn(cases, key));
  };
  const excused = new Set([
    ...ignored.flatMap(({ finding }) => caseKeysOf(finding)),
    ...standings.flatMap(({ keys }) => keys),
  ]);
  for (const standing of standings)
    for (const key of standing.keys) if (!isAccountedFor(standing, key)) excused.delete(key);
  for (const result of results) if (upgrade?.isNewerCase(result)) excused.add(caseKey(result));
  return excused;
}

function listFor(
  from: Classification,
  { classification: to, category }: Result,
  isExcused: boolean,
): ChangeList {
  if (isUnsafe(from)) return isUnsafe(to) ? "changed" : "newlySafe";
  if (isUnsafe(to)) return isExcused ? "changed" : "newlyUnsafe";
  return to === "safe-reject" && category !== "invalid" ? "newlyRejected" : "changed";
}

function compareCases(
  before: ReadonlyMap<string, Classification>,
  results: readonly Result[],
  excused: ReadonlySet<string>,
): CaseChanges {
  const changes: CaseChanges = {
    unchanged: 0,
    newlyUnsafe: [],
    newlySafe: [],
    newlyRejected: [],
    changed: [],
    added: [],
  };
  for (const result of results.filter(({ random }) => !random)) {
    const name = caseKey(result);
    const [from, to] = [before.get(name), result.classification];
    if (from === undefined) changes.added.push({ name, classification: to });
    else if (from === to) changes.unchanged += 1;
    else changes[listFor(from, result, excused.has(name))].push({ name, from, to });
  }
  return changes;
}

function stoppedTool(result: Result): StoppedTool {
  const { toolName, value: input, detail = "" } = result;
  return { ...(toolName !== undefined && { toolName }), name: caseKey(result), input, detail };
}

/**
 * What changed since a baseline, and whether any of it is a regression, as `BaselineDiff` defines that.
 * Random cases are never added, and cases outside the run's scope are never removed.
 */
export function diffBaseline(baseline: Baseline, report: RunReport): BaselineDiff {
  const before = new Map(Object.entries(baseline.cases));
  const ran = new Set(report.results.map(caseKey));
  const coverage = coverageOf(report, baseline);
  const upgrade = upgradeFrom(baseline, report);
  const standings = standingsOf(baseline, errorsOf(report), upgrade);
  const excused = excusedCases(baseline, report, standings, upgrade);
  const entriesOf = (wanted: Standing["status"]): Standing["entries"] =>
    standings.flatMap(({ status, entries }) => (status === wanted ? entries : []));

  const failing = report.results.filter(
    (result) =>
      result.origin === "plain" &&
      result.classification !== "success" &&
      before.get(caseKey(result)) === "success",
  );
  // The first edition took a refusal in words for a success. A crash or a hang is listed as newly unsafe.
  const stopped = failing.filter(
    (result) => editionOf(baseline) > 1 && !isUnsafe(result.classification) && !excused.has(caseKey(result)),
  );
  const cases = compareCases(before, report.results, excused);
  const addedUnsafe = cases.added
    .filter(({ classification }) => isUnsafe(classification))
    .map(({ name }) => name);
  const diff = {
    ...(upgrade && { isOlder: true as const }),
    ...cases,
    removed: [...before]
      .filter(([name]) => !ran.has(name) && coverage.hasCase(name))
      .map(([name, classification]) => ({ name, classification })),
    excusedCases: addedUnsafe.filter((name) => excused.has(name)),
    newFindings: entriesOf("new"),
    newlyDetected: entriesOf("newly-detected"),
    mended: mendedFindings(
      baseline,
      report,
      coverage,
      failing.map(({ toolName }) => toolName),
    ),
    ...compareDefinitions(baseline, report.definitions),
    stoppedAccepting: stopped.map(stoppedTool),
  };
  const regressions = [diff.breaking, diff.stoppedAccepting, diff.newFindings, diff.newlyUnsafe];
  return {
    ...diff,
    hasRegressions:
      regressions.some(({ length }) => length > 0) || addedUnsafe.length > diff.excusedCases.length,
  };
}
