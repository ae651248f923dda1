import { closestName, isJsonObject, type ServerInfo, type ToolReport } from "@toolshape/core";
import { isTurnedAway } from "../judging/trial.js";
import { chooseTools } from "../planning/choose-tools.js";
import { ROLES } from "../planning/tool-role.js";
import { hasEnded, type RunContext } from "./run-context.js";
import { createScout, type Slot } from "./scouting.js";
import type { ToolRun } from "./tool-run.js";

// How long after its last reply a server is watched for a crash, and the canary for an effect.
const LAST_WATCH_MS = 250;

function needsInput({ tool: { inputSchema } }: Slot): boolean {
  const required = isJsonObject(inputSchema) ? inputSchema.required : undefined;
  return Array.isArray(required) && required.length > 0;
}

function inOrderOfTesting(a: Slot, b: Slot): number {
  return (
    ROLES.indexOf(a.role) - ROLES.indexOf(b.role) ||
    Number(needsInput(a)) - Number(needsInput(b)) ||
    a.index - b.index
  );
}

const preparesOthers = ({ role }: Slot): boolean => role !== "changes" && role !== "deletes";

function reasonToSkip(run: RunContext, { plain, toolRun }: Slot): string | undefined {
  if (plain?.outcome.kind === "timed-out" && plain.outcome.progressing) {
    return `slow: still reporting progress after ${plain.outcome.timeoutMs} ms; give it more time with --timeout, or tools.<name>.timeout in the config`;
  }
  if (toolRun?.isNamed === false) return "no case matches --case";
  if (run.options.signal?.aborted) return "the run was interrupted";
  return hasEnded(run) ? "the server could not be started again" : undefined;
}

function noteUnknownSettings({ options, notes }: RunContext, names: readonly string[]): void {
  for (const name of Object.keys(options.tools ?? {}).filter((each) => !names.includes(each))) {
    const meant = closestName(name, names);
    notes.push({
      message: `The config has settings for "${name}", which is no tool of this server${meant ? `; did you mean "${meant}"?` : "."}`,
    });
  }
}

/** Tests a server's tools in an order that lets each use the values that the others give. */
export async function testServer(
  run: RunContext,
  server: ServerInfo,
): Promise<{ tools: ToolReport[]; toolRuns: ToolRun[] }> {
  const { options, caller } = run;
  const names = server.tools.map(({ name }) => name);
  options.onEvent?.({ type: "listed", toolNames: names });
  noteUnknownSettings(run, names);
  const listed: Slot[] = chooseTools(server.tools, options);
  const slots = listed.toSorted(inOrderOfTesting);
  const tested = slots.filter(({ skipped }) => skipped === undefined);

  const { scoutAll, searchAll } = createScout(run);
  await scoutAll(tested.filter(preparesOthers));
  // In a narrowed run, the reading tools that were left out are asked only if their values may be needed.
  if (tested.some(({ plain }) => isTurnedAway(plain))) {
    await scoutAll(
      slots.filter(({ callable, role, plain }) => callable && (role === "reads" || plain)),
      true,
    );
  }
  await searchAll(tested);
  for (const slot of tested) {
    if (!preparesOthers(slot)) await scoutAll([slot]);
    slot.skipped ??= reasonToSkip(run, slot);
    if (slot.skipped !== undefined) continue;
    await slot.toolRun?.finish();
    if (slot.toolRun?.results().length === 0 && !options.scope?.shard)
      slot.skipped = "no call got an answer to judge";
  }
  await caller.settle(LAST_WATCH_MS);
  await run.canary.sweep();
  const confirmations = tested.flatMap(({ toolRun }) => toolRun?.confirmations() ?? []);
  if (confirmations.length > 0 && caller.refresh()) for (const confirm of confirmations) await confirm();
  if (caller.lost() !== undefined)
    run.notes.push({ message: `The run ended early. ${run.redaction.quote(caller.lost() ?? "")}` });

  const toolRuns = tested.flatMap(({ toolRun, skipped }) =>
    toolRun && (skipped === undefined || toolRun.results().length > 0) ? toolRun : [],
  );
  return {
    tools: listed.map(({ tool: { name }, skipped }) =>
      skipped === undefined ? { name } : { name, skipped },
    ),
    toolRuns,
  };
}
