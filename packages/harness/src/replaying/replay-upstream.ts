import type { ReplayableFinding, ReplayStatus, UpstreamEvidence } from "@toolshape/core";
import type { Run } from "../engine/run.js";
import { fingerprintOf, fingerprintsIn } from "../findings/identity.js";
import { withValueAt } from "../json-walk.js";
import { type Bench, createBench } from "../phases/upstream/bench.js";
import { repeatFailure, type Tested } from "../phases/upstream/failures.js";
import { probeProperty } from "../phases/upstream/url-probes.js";
import { isWhole, subjectFor } from "./recall.js";
import { remainsIf, unchecked } from "./status.js";

async function repeatProbes(
  bench: Bench,
  { input = {}, path }: ReplayableFinding,
  { plainValue = null }: UpstreamEvidence,
): Promise<Tested | undefined> {
  const plain = withValueAt(input, path, plainValue);
  const { requests } = await bench.sendAfresh(plain);
  return requests.length > 0 ? { shown: await probeProperty(bench, plain, path), doubts: [] } : undefined;
}

/** Sends a finding's input again, and gives its request the same answer. */
export async function replayUpstream(
  run: Run,
  finding: ReplayableFinding,
  upstream: UpstreamEvidence,
): Promise<ReplayStatus> {
  const { toolName, failure, after, plainValue = null } = upstream;
  const { input = {}, valueSources = [] } = finding;
  if (!run.upstream) return unchecked("it needs the upstream to be answered; add --sandbox or --session");
  if (!isWhole([input, plainValue]))
    return unchecked("the report does not hold its whole input; use its reproduce command");
  const subject = subjectFor(run.started, run.options, toolName, finding);
  if (typeof subject === "string") return unchecked(subject);

  const bench = createBench(run, subject, valueSources);
  const tested = await (failure
    ? repeatFailure(bench, input, { failure, after })
    : repeatProbes(bench, finding, upstream));
  run.executor.restart();
  if (!tested) return unchecked("the tool no longer makes a request for this input");
  const faults = tested.shown.map(({ fault }) => fault);
  if (faults.some((fault) => fingerprintsIn(finding).includes(fingerprintOf(fault, { toolName }))))
    return remainsIf(true);
  const other = faults.find(({ check }) => check === finding.check || check === "crash" || check === "hang");
  if (other) return { status: "remains", reason: `it fails in another way now. ${other.message}` };
  return tested.doubts[0] === undefined ? remainsIf(false) : unchecked(tested.doubts[0]);
}
