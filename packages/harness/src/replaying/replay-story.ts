import type { Expectation, FindingStep, ReplayableFinding, ReplayStatus } from "@toolshape/core";
import { falseAnnotation } from "../checks/false-annotation.js";
import type { Run } from "../engine/run.js";
import { toolSubject } from "../judging/subject.js";
import { chooseTools } from "../planning/choose-tools.js";
import { judge } from "../stories/judge.js";
import { markersIn } from "../stories/markers.js";
import { type Actor, createStage, type StageOptions } from "../stories/stage.js";
import type { Story, StoryCall } from "../stories/story.js";
import { isWhole } from "./recall.js";
import { remainsIf, unchecked } from "./status.js";

/** The story that a finding holds. Each call needs the earlier ones whose markers it repeats, or whose replies it uses. */
function storyIn({ steps = [] }: ReplayableFinding, expects: Expectation): Story {
  const calls: StoryCall[] = [];
  const callOf = ({ toolName, input, binds = [], afterRestart }: FindingStep): StoryCall => {
    const markers = markersIn(JSON.stringify(input));
    const bound = binds.flatMap(({ step, ...bind }) => (calls[step] ? { ...bind, from: calls[step] } : []));
    const firstSenders = markers.flatMap(
      (marker) => calls.find((call) => JSON.stringify(call.input).includes(marker)) ?? [],
    );
    return {
      toolName,
      input,
      binds: bound,
      after: [...firstSenders, ...bound.map(({ from }) => from)],
      afterRestart,
    };
  };
  return {
    expects,
    steps: steps.map((step) => {
      const made = [step].flat().map(callOf);
      calls.push(...made);
      return Array.isArray(step) ? made : (made[0] ?? []);
    }),
  };
}

/** A false annotation is also mended when the tool goes on as before, and no longer declares it. */
function isWithdrawn({ check, expects }: ReplayableFinding, actor: Actor | undefined): boolean {
  if (check !== falseAnnotation.name || !actor) return false;
  const hint = expects?.kind === "same-state" ? "idempotentHint" : "readOnlyHint";
  return actor.subject.annotations?.[hint] !== true;
}

/** Plays a finding's steps again, with new markers and with the ids that the server gives now. */
export async function replayStory(
  run: Run,
  finding: ReplayableFinding,
  expects: Expectation,
  { keepFiles }: StageOptions,
): Promise<ReplayStatus> {
  const { started, options, redaction } = run;
  const steps = (finding.steps ?? []).flat();
  if (!steps.every(({ input }) => isWhole(input)))
    return unchecked("the report does not hold its whole steps; use its reproduce command");
  const tools = chooseTools(started.kind === "server" ? started.tools : [], options);
  const sources = finding.valueSources ?? [];
  const actors = new Map<string, Actor>();
  for (const { toolName } of [...steps, ...sources]) {
    const chosen = tools.find(({ tool }) => tool.name === toolName);
    if (!chosen) return unchecked(`the server has no tool ${toolName}`);
    if (!chosen.callable) return unchecked(`its steps call ${toolName}; add that with --tool or --all-tools`);
    actors.set(toolName, { subject: toolSubject(chosen.tool, chosen.role, options), sources });
  }
  // An earlier finding's steps may have used up the data.
  if (!run.copies) run.executor.restart();
  const stage = createStage(run, actors, { keepFiles });
  const judgement = await judge({ stage, story: storyIn(finding, expects), isPatient: true });
  if (judgement.status === "unknown") return unchecked(redaction.quote(judgement.reason));
  return remainsIf(
    judgement.status === "broken" && !isWithdrawn(finding, actors.get(finding.toolName ?? "")),
  );
}
