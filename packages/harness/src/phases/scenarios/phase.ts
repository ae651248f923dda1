import { onOwnCopy } from "../../engine/fresh-run.js";
import type { Run } from "../../engine/run.js";
import type { Phase, PhaseResult } from "../phase.js";
import { enterAlone } from "./enter-alone.js";
import { isEntered, isTestedWriter, type Partner, partnerOf, slownessNotes } from "./partner.js";
import { listers } from "./reading.js";
import { runExperiments } from "./run-experiments.js";

/** Writing experiments start on fresh state, or at least in a fresh process, since the cases leave a store full of their own inputs. */
function onBestState(run: Run, partners: readonly Partner[], hasSentCases: boolean): Promise<PhaseResult> {
  const hasWriter = partners.some(isTestedWriter);
  if (!hasWriter && listers(partners).length === 0) return Promise.resolve({ sightings: [], notes: [] });
  if (run.copies && (hasWriter || run.sandbox))
    return onOwnCopy(run, run.copies, (afresh, copy) => runExperiments(afresh([]), partners, true, copy));
  const mayRead = partners.some((each) => each.mayRead && isEntered(each));
  return runExperiments(run, partners, !hasSentCases || (hasWriter && mayRead && run.executor.restart()));
}

/** Finds which tool reads what another writes, and runs the experiments that take several calls. */
export const scenarios: Phase = {
  name: "scenarios",
  skipReason({ started, options: { scope } }) {
    if (started.kind === "handler") return "a handler is one tool, with no other to read what it writes";
    return scope?.cases?.length ? "--case names single calls" : undefined;
  },

  async run(run, earlier) {
    if (earlier.some(({ untested }) => untested)) return { sightings: [], notes: [] };
    const known = earlier.find((result) => result.entries)?.entries;
    const { entries = known, ...entering } = known ? {} : await enterAlone(run);
    // The first shard does it for all. After an outage, no control could be trusted.
    const isLeft =
      (run.options.scope?.shard?.index ?? 1) > 1 || earlier.some(({ outage }) => outage !== undefined);
    const candidates = isLeft ? [] : (entries ?? []);
    const partners = candidates.flatMap((entry) => partnerOf(entry) ?? []);
    const seen = await onBestState(run, partners, known !== undefined);
    return { ...entering, ...seen, notes: [...seen.notes, ...candidates.flatMap(slownessNotes)] };
  },
};
