import type {
  Finding,
  FindingOperation,
  Json,
  ReplayableFinding,
  Result,
  RunReport,
  SuiteCase,
} from "@toolshape/core";
import { hang } from "../checks/hang.js";
import { fingerprintsIn } from "../findings/identity.js";
import type { Redaction } from "../findings/redaction.js";
import { showingOf } from "../findings/showing.js";
import { mapLeaves } from "../json-walk.js";
import { resultOf } from "../replaying/replay-finding.js";

const DEADLINE = /no reply within (\d+) ms/;

/** A stored report may be older than `origin`, and then the plain input is the first valid one. */
function plainResultOf({ results }: RunReport, toolName: string | undefined): Result | undefined {
  return results.find((result) => result.toolName === toolName && result.category === "valid");
}

function storedOf(finding: ReplayableFinding): ReplayableFinding {
  const { check, severity, toolName, fingerprint } = finding;
  const formerFingerprints = [...new Set(fingerprintsIn(finding))].filter((each) => each !== fingerprint);
  return {
    check,
    severity,
    ...(toolName !== undefined && { toolName }),
    fingerprint,
    ...(formerFingerprints.length > 0 && { formerFingerprints }),
    ...showingOf(finding),
  };
}

/** With a longer deadline than the run had, a call that is still as slow would pass. */
function deadlineOf({ check, evidence }: Finding): Pick<SuiteCase, "timeoutMs"> {
  const deadline = check === hang.name ? DEADLINE.exec(evidence)?.[1] : undefined;
  return deadline === undefined ? {} : { timeoutMs: Number(deadline) };
}

/** @param part The finding, or one tool's part of it. */
export function findingCase(
  report: RunReport,
  finding: Finding,
  part: ReplayableFinding,
  redaction: Redaction,
): SuiteCase & { operation: FindingOperation } {
  const { policy, sandbox, fuzz, server, schema } = report;
  const own = resultOf(report, part.toolName, part.cases[0]);
  const toolName = own?.toolName ?? part.toolName;
  const standInOnly = report.tools?.find(({ name }) => name === toolName)?.standInOnly;
  const operation: FindingOperation = {
    type: "replayFinding",
    finding: storedOf(part),
    results: own ? [...new Set([own, plainResultOf(report, toolName) ?? own])] : [],
    policy,
    ...(sandbox && { sandbox }),
    ...(own?.random && { fuzz }),
    ...(standInOnly && toolName !== undefined && { tools: [{ name: toolName, standInOnly }] }),
    ...(!server && { schema }),
  };
  const place = part.protocolCase ?? part.path.slice(1);
  return {
    id: redaction.mask([toolName, part.check, place].filter(Boolean).join("/")),
    name: redaction.mask(`Must not recur: ${finding.message}`),
    ...deadlineOf(finding),
    operation: mapLeaves(operation as unknown as Json, redaction.leaf) as unknown as FindingOperation,
    assertions: [{ type: "mended" }],
  };
}
