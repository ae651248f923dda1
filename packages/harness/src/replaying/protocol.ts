import type { ReplayableFinding, ReplayStatus } from "@toolshape/core";
import type { Run } from "../engine/run.js";
import { examineProtocol } from "../phases/protocol/examine.js";

/** Takes the one step, or sends the one case, that showed a finding of the `protocol` phase. */
export async function replayProtocolCase(
  run: Run,
  finding: ReplayableFinding,
  name: string,
): Promise<ReplayStatus> {
  if (!run.openExecutor) return { status: "unchecked", reason: "the target takes only tool calls" };
  const options = { ...run.options, scope: { ...run.options.scope, cases: [name] } };
  const { sightings, notes, judged, judgedCases } = await examineProtocol({ ...run, options });
  const found = sightings.map((sighting) => sighting.finding);
  if (found.some(({ fingerprint }) => fingerprint === finding.fingerprint)) return { status: "remains" };
  const other = found.find(({ severity }) => severity === "error" && finding.severity === "error");
  if (other) return { status: "remains", reason: `it fails in another way now. ${other.message}` };
  if (judged.has(name) || judgedCases.has(name)) return { status: "mended" };
  return { status: "unchecked", reason: notes[0]?.message ?? `${name} no longer applies to this server` };
}
