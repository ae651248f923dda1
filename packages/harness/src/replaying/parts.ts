// A fault that several tools share is mended only once it is mended in each of them.
import { caseKey, type ReplayableFinding, type Result } from "@toolshape/core";
import { builtinCheck } from "../checks/list.js";
import { fingerprintsIn } from "../findings/identity.js";
import { sourcesUsedBy } from "../findings/write-up.js";

/** A report from before `shownBy` has only the first tool's input. The others' are among its results. */
function partsByResults(finding: ReplayableFinding, results: readonly Result[]): ReplayableFinding[] {
  const { check, severity, fingerprint, cases, sharedBy = [], valueSources = [] } = finding;
  const fault = { check, severity, fingerprint, formerFingerprints: fingerprintsIn(finding) };
  if (cases.length === 0) return sharedBy.map(({ toolName }) => ({ ...fault, toolName, path: "", cases }));
  const byKey = new Map(results.map((result) => [caseKey(result), result]));
  const shown = cases.flatMap((key) => byKey.get(key) ?? []);
  const [first, ...others] = shown.filter(
    (result) =>
      result === shown.find(({ toolName, path }) => toolName === result.toolName && path === result.path),
  );
  if (!first) return [finding];
  return [
    { ...finding, toolName: first.toolName, cases: [first.name] },
    ...others.map(({ toolName, name, path, value }) => {
      const sources = [...sourcesUsedBy(value, valueSources)];
      return {
        ...fault,
        toolName,
        path,
        cases: [name],
        ...(sources.length > 0 && { valueSources: sources }),
      };
    }),
  ];
}

/** The finding itself, or for a shared one the finding that each tool would have had alone. */
export function partsOf(finding: ReplayableFinding, results: readonly Result[]): ReplayableFinding[] {
  const { check, severity, sharedBy, expects, upstream } = finding;
  if (!sharedBy || builtinCheck(check)?.listsEachPlace) return [finding];
  const parts = sharedBy.flatMap(({ shownBy, ...own }) =>
    shownBy ? { check, severity, ...own, ...shownBy } : [],
  );
  if (parts.length > 0) return parts;
  return expects || upstream ? [finding] : partsByResults(finding, results);
}
