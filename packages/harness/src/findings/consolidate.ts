import { caseKey, type Finding, type Result, worstFirst } from "@toolshape/core";
import { builtinCheck } from "../checks/list.js";
import type { IgnoreRule } from "../options.js";
import { eachPlaceIn } from "./each-place.js";
import { type Group, groupByCause } from "./group-by-cause.js";
import { fingerprintsIn, formerFingerprintsIn } from "./identity.js";
import { covers } from "./ignore.js";
import { saidOnce } from "./said-once.js";
import { type Bundle, bundlesOf } from "./share.js";
import { showingOf } from "./showing.js";
import type { Sighting } from "./sighting.js";

export interface Consolidated {
  findings: Finding[];
  ignored: { finding: Finding; reason: string }[];
  unusedRules: IgnoreRule[];
}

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
  if (builtinCheck(finding.check)?.listsEachPlace)
    return { ...(serverWide ? finding : joined), ...eachPlaceIn(group, serverWide) };
  if (!serverWide || toolName === undefined) return { ...joined, cases: [...cases] };
  return { ...finding, cases: [...cases], evidence: `${toolName}: ${finding.evidence}` };
}

function findingsOf({ groups, fingerprint }: Bundle, order: ReadonlyMap<string, number>): Finding[] {
  // The shortest story speaks for all.
  const lengthOf = ({ finding }: Sighting): number =>
    finding.expects ? (finding.steps?.flat().length ?? 0) : 0;
  const [first, ...rest] = groups.toSorted(([a], [b]) => lengthOf(a) - lengthOf(b)).flat();
  if (!first || fingerprint === undefined)
    return groups.map((group) => findingOf(group, group[0].extent === "server", order));
  const tools = new Set(groups.map(([{ finding }]) => finding.toolName)).size;
  const finding = findingOf([first, ...rest], tools > 1, order);
  if (tools === 1)
    return [{ ...finding, message: `${finding.message} (and in ${groups.length - 1} more places)` }];
  const sharedBy = groups.map((group) => ({
    toolName: group[0].finding.toolName ?? "",
    fingerprint: group[0].finding.fingerprint,
    ...formerFingerprintsIn(group),
    ...(!builtinCheck(finding.check)?.listsEachPlace && { shownBy: showingOf(group[0].finding) }),
    ...(group[0].finding.since !== undefined && { since: group[0].finding.since }),
  }));
  // Where only their line joins them, each is a finding of its own from outside.
  if (first.line !== undefined && finding.severity === "error")
    finding.formerFingerprints = [...new Set(fingerprintsIn({ ...finding, sharedBy }))];
  return [{ ...finding, message: `${finding.message} (in ${tools} tools)`, fingerprint, sharedBy }];
}

function withSummary(finding: Finding, sent: number): Finding {
  const message = builtinCheck(finding.check)?.summary?.(finding, sent);
  return message === undefined ? finding : { ...finding, message };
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
  const distinct = saidOnce(sightings);
  const under = (rule: IgnoreRule | undefined): Finding[] =>
    bundlesOf(groupByCause(distinct.filter((sighting) => ruleFor(sighting) === rule)), toolCount)
      .flatMap((bundle) => findingsOf(bundle, order))
      .map((finding) => withSummary(finding, results.length))
      .sort((a, b) => worstFirst(a, b, checkOrder));
  return {
    findings: under(undefined),
    ignored: rules.flatMap((rule) => under(rule).map((finding) => ({ finding, reason: rule.reason }))),
    unusedRules: rules.filter((rule) => !sightings.some(({ finding }) => covers(rule, finding))),
  };
}
