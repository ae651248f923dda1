import { caseKey, type Finding, type Result, worstFirst } from "@toolshape/core";
import type { IgnoreRule } from "../options.js";
import { type Group, groupByCause, groupsByKey } from "./group-by-cause.js";
import { formerFingerprintsIn, sharedFingerprintOf } from "./identity.js";
import { covers } from "./ignore.js";
import type { Sighting } from "./sighting.js";

export interface Consolidated {
  findings: Finding[];
  ignored: { finding: Finding; reason: string }[];
  unusedRules: IgnoreRule[];
}

const FEWEST_SHARING_TOOLS = 3;

/** Makes one finding of a group. With `serverWide`, no one tool is at fault. */
function findingOf(group: Group, serverWide: boolean, order: ReadonlyMap<string, number>): Finding {
  const keyed = group.flatMap(({ finding: { toolName, cases } }) =>
    cases.map((name) => ({ name, key: caseKey({ toolName, name }) })),
  );
  const [first] = keyed;
  // The first case stays first, since `input` and `reproduce` are its own.
  const rank = (key: string): number => (key === first?.key ? -1 : (order.get(key) ?? 0));
  const cases = new Set(
    keyed.sort((a, b) => rank(a.key) - rank(b.key)).map(({ name, key }) => (serverWide ? key : name)),
  );
  const joined = { ...group[0].finding, ...formerFingerprintsIn(group) };
  const { toolName, ...finding } = joined;
  if (!serverWide || toolName === undefined) return { ...joined, cases: [...cases] };
  return { ...finding, cases: [...cases], evidence: `${toolName}: ${finding.evidence}` };
}

/** Says once what most of a server's tools have in common. */
function findingsOf(
  groups: readonly Group[],
  toolCount: number,
  order: ReadonlyMap<string, number>,
): Finding[] {
  const alike = groupsByKey(groups, ({ finding, sharedCause }) =>
    sharedCause === undefined ? undefined : sharedFingerprintOf(finding, sharedCause),
  );
  return [...alike].flatMap(([key, members]) => {
    const sharedBy = members.map((group) => ({
      toolName: group[0].finding.toolName ?? "",
      fingerprint: group[0].finding.fingerprint,
      ...formerFingerprintsIn(group),
    }));
    const sharing = new Set(sharedBy.map(({ toolName }) => toolName)).size;
    const isShared =
      sharing > toolCount / 2 && sharing >= Math.max(2, Math.min(FEWEST_SHARING_TOOLS, toolCount));
    const [first, ...rest] = members.flat();
    if (!first || !isShared)
      return members.map((group) => findingOf(group, group[0].extent === "server", order));
    const finding = findingOf([first, ...rest], true, order);
    return {
      ...finding,
      message: `${finding.message} (in ${sharing} tools)`,
      fingerprint: String(key),
      sharedBy,
    };
  });
}

/** @param sightings In the order in which their cases ran, as `results` are. */
export function consolidate(
  sightings: readonly Sighting[],
  results: readonly Result[],
  rules: readonly IgnoreRule[],
  checkOrder: readonly string[] | undefined,
): Consolidated {
  const order = new Map(results.map((result, index) => [caseKey(result), index]));
  const toolCount = new Set(results.map(({ toolName }) => toolName)).size;
  const ruleFor = ({ finding }: Sighting): IgnoreRule | undefined =>
    rules.find((rule) => covers(rule, finding));
  const under = (rule: IgnoreRule | undefined): Finding[] =>
    findingsOf(
      groupByCause(sightings.filter((sighting) => ruleFor(sighting) === rule)),
      toolCount,
      order,
    ).sort((a, b) => worstFirst(a, b, checkOrder));
  return {
    findings: under(undefined),
    ignored: rules.flatMap((rule) => under(rule).map((finding) => ({ finding, reason: rule.reason }))),
    unusedRules: rules.filter((rule) => !sightings.some(({ finding }) => covers(rule, finding))),
  };
}
