import {
  canonicalJson,
  closestName,
  isJsonObject,
  type ServerInfo,
  type ToolReport,
  ToolshapeError,
} from "@toolshape/core";
import { leavesOf } from "../json-walk.js";
import { subjectOf } from "../judging/subject.js";
import { succeeded, type Trial } from "../judging/trial.js";
import { type ChosenTool, chooseTools } from "../planning/choose-tools.js";
import { ROLES } from "../planning/tool-role.js";
import { createValuePool } from "../values/pool.js";
import type { RunContext } from "./run-context.js";
import { planToolRun, type ToolRun } from "./tool-run.js";

interface Slot extends ChosenTool {
  toolRun?: ToolRun;
  plain?: Trial;
}

const MOST_SCOUTING_ROUNDS = 3;
// How long after its last reply a server is watched for a crash, and the canary for an effect.
const LAST_WATCH_MS = 250;

function needsInput({ tool: { inputSchema } }: Slot): boolean {
  const required = isJsonObject(inputSchema) ? inputSchema.required : undefined;
  return Array.isArray(required) && required.length > 0;
}

function slowReason(plain: Trial | undefined): string | undefined {
  if (plain?.outcome.kind !== "timed-out" || !plain.outcome.progressing) return undefined;
  return `slow: still reporting progress after ${plain.outcome.timeoutMs} ms; give it more time with --timeout, or tools.<name>.timeout in the config`;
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
  const slots = listed.toSorted(
    (a, b) =>
      ROLES.indexOf(a.role) - ROLES.indexOf(b.role) ||
      Number(needsInput(a)) - Number(needsInput(b)) ||
      a.index - b.index,
  );
  const pool = createValuePool(
    Object.values(options.tools ?? {}).flatMap(({ examples = [] }) => leavesOf([...examples])),
  );
  const hasEnded = (): boolean => options.signal?.aborted === true || caller.lost() !== undefined;
  const valuesFor = (slot: Slot) => (path: string) => pool.valuesFor(slot.tool.name, slot.role, path);

  async function plan(slot: Slot): Promise<ToolRun | undefined> {
    try {
      return await planToolRun(run, subjectOf(slot.tool, options), slot.index, valuesFor(slot));
    } catch (error) {
      if (!(error instanceof ToolshapeError) || error.code !== "bad-schema") throw error;
      Object.assign(slot, { skipped: error.message, callable: false });
      return undefined;
    }
  }

  /** Sends a tool its plain input, again if it was turned away and better values have come up since. Tells whether it got in. */
  async function scout(slot: Slot, always: boolean): Promise<boolean> {
    const isTurnedAway =
      slot.plain !== undefined && slot.plain.reply.stance !== "none" && !succeeded(slot.plain);
    if (hasEnded() || (slot.plain && !isTurnedAway) || (isTurnedAway && !slot.toolRun?.hasBetterValues()))
      return false;
    const toolRun = await plan(slot);
    if (!toolRun) return false;
    const isSameInput =
      canonicalJson(toolRun.plainInput ?? null) === canonicalJson(slot.toolRun?.plainInput ?? null);
    if (isTurnedAway && isSameInput) return false;
    slot.toolRun = toolRun;
    if (!always && !slot.named && !toolRun.isNamed) return false;
    slot.plain = await toolRun.tryPlain();
    const { outcome, input = null } = slot.plain ?? {};
    if (outcome?.kind !== "returned" || !succeeded(slot.plain)) return false;
    pool.add({
      toolName: slot.tool.name,
      role: slot.role,
      input,
      result: outcome.value,
      sources: toolRun.sources,
    });
    return true;
  }

  async function scoutAll(scouts: readonly Slot[], always: boolean): Promise<void> {
    for (let round = 0, gotIn = true; gotIn && round < MOST_SCOUTING_ROUNDS; round++) {
      gotIn = false;
      for (const slot of scouts) gotIn = (await scout(slot, always)) || gotIn;
    }
  }

  const tested = slots.filter(({ skipped }) => skipped === undefined);
  const preparesOthers = ({ role }: Slot): boolean => role !== "changes" && role !== "deletes";
  await scoutAll(tested.filter(preparesOthers), false);
  // In a narrowed run, the reading tools that were left out are asked only if their values are needed.
  if (tested.some(({ plain }) => plain && plain.reply.stance !== "none" && !succeeded(plain))) {
    await scoutAll(
      slots.filter(
        (slot) => slot.callable && (slot.role === "reads" || (slot.plain && preparesOthers(slot))),
      ),
      true,
    );
  }
  for (const slot of tested) {
    if (!preparesOthers(slot)) await scout(slot, false);
    slot.skipped ??=
      slowReason(slot.plain) ?? (slot.toolRun?.isNamed === false ? "no case matches --case" : undefined);
    if (hasEnded())
      slot.skipped ??= options.signal?.aborted
        ? "the run was interrupted"
        : "the server could not be started again";
    else if (slot.skipped === undefined) await slot.toolRun?.finish();
  }
  await caller.settle(LAST_WATCH_MS);
  await run.canary.sweep();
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
