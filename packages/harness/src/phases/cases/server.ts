import { closestName, type Note, type Tool, type ToolReport } from "@toolshape/core";
import type { Run } from "../../engine/run.js";
import { succeeded } from "../../judging/trial.js";
import type { TestOptions } from "../../options.js";
import { chooseTools } from "../../planning/choose-tools.js";
import type { PhaseResult } from "../phase.js";
import { testedNoun } from "../tested-noun.js";
import { conclude, notesOf } from "./conclude.js";
import { createDamageWatch } from "./damage/watch.js";
import { copiesFor, testOnOwnStates } from "./own-state.js";
import { createPace } from "./pace.js";
import { inOrderOfTesting, sendPlainInputs } from "./plain-inputs.js";
import { progressTeller } from "./progress.js";
import { standInOnly } from "./sandbox-limits.js";
import { runSchedule } from "./schedule.js";
import { serverSender } from "./sender.js";
import type { ToolEntry } from "./way-in.js";

function unknownSettings({ tools: settings = {} }: TestOptions, tools: readonly Tool[]): Note[] {
  const names = tools.map(({ name }) => name);
  return Object.keys(settings)
    .filter((name) => !names.includes(name) && !/^(?:resource|prompt):/.test(name))
    .map((name) => {
      const meant = closestName(name, names);
      const end = meant ? `; did you mean "${meant}"?` : ".";
      return { message: `The config has settings for "${name}", which is no tool of this server${end}` };
    });
}

function reasonAgainstCases({ toolRun }: ToolEntry): string | undefined {
  const outcome = toolRun?.plain()?.outcome;
  if (outcome?.kind === "timed-out" && outcome.progressing) {
    return `slow: still reporting progress after ${outcome.timeoutMs} ms; give it more time with --timeout, or tools.<name>.timeout in the config`;
  }
  return toolRun?.plan.isNamed === false ? "no case matches --case" : undefined;
}

function reasonForNoResult(run: Run): string | undefined {
  const { options, budget, executor } = run;
  if (options.signal?.aborted) return "the run was interrupted";
  if (executor.lost() !== undefined) return `${testedNoun(run)} could not be started again`;
  if (budget.isTimeUp()) return "--max-time ended the run before it had answered";
  // A shard may have no part of a small tool.
  return options.scope?.shard ? undefined : "no call got an answer to judge";
}

function toolReportOf({ tool: { name }, skipped, toolRun }: ToolEntry): ToolReport {
  if (skipped !== undefined || !toolRun) return { name, skipped };
  const unsent = toolRun.caseCount - toolRun.record.size();
  return { name, ...(unsent > 0 && { unsent }), ...standInOnly(toolRun) };
}

/** Tests a server's tools in an order that lets each use the values that the others give. */
export async function testServer(run: Run, tools: readonly Tool[], isLocal: boolean): Promise<PhaseResult> {
  const { options, executor, budget, redaction } = run;
  const listed: ToolEntry[] = chooseTools(tools, options);
  const entries = listed.toSorted(inOrderOfTesting);
  const outdated = await sendPlainInputs(
    run,
    entries,
    () => budget.signal.aborted || executor.lost() !== undefined,
  );
  for (const entry of entries) entry.skipped ??= reasonAgainstCases(entry);

  const tested = entries.filter(({ skipped }) => skipped === undefined);

  const pace = createPace(options.workers, isLocal);
  const { copies, remark } = copiesFor(run, tested);
  const apart = copies && (await testOnOwnStates(run, copies, entries));
  const toolRuns = tested.flatMap(({ toolRun }) => toolRun ?? []);
  const watch = createDamageWatch(
    run,
    entries.flatMap(({ toolRun }) => toolRun ?? []),
  );
  if (!apart) {
    const onProgress = progressTeller(run.events, toolRuns);
    await runSchedule(run, {
      toolRuns,
      outdated,
      isRuined: watch.isRuined,
      send: serverSender(executor, pace, watch),
      capacity: 1,
      widthFor: pace.widthFor,
      onProgress,
    });
  }

  for (const entry of tested) if (!entry.toolRun?.record.size()) entry.skipped = reasonForNoResult(run);
  const judged = tested.flatMap(({ toolRun, skipped }) => (toolRun && skipped === undefined ? toolRun : []));
  const lost = apart?.lost ?? executor.lost();
  const seen = await conclude(run, judged, apart);
  const damage = apart?.damage ?? (await watch.conclude(() => run, []));
  const ofServer = [remark, pace.message(), lost && `The run ended early. ${redaction.quote(lost)}`];
  const notes = [
    ...seen.notes,
    ...damage.notes,
    ...toolRuns.filter((toolRun) => !judged.includes(toolRun)).flatMap((toolRun) => notesOf(run, toolRun)),
    ...unknownSettings(options, tools),
    ...ofServer.flatMap((message) => (message ? { message } : [])),
  ];
  const outage = [...toolRuns.map((toolRun) => toolRun.outage()), lost].find((each) => each !== undefined);
  const entered = judged.flatMap(({ subject, plain }) => (succeeded(plain()) ? (subject.name ?? []) : []));
  return {
    ...seen,
    sightings: [...seen.sightings, ...damage.sightings],
    entries,
    notes,
    entered,
    outage: outage && redaction.quote(outage),
    tools: listed.map(toolReportOf),
  };
}
