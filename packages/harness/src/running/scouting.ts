import { canonicalJson, ToolshapeError } from "@toolshape/core";
import { leavesOf } from "../json-walk.js";
import { runtimeFaultIn } from "../judging/runtime-fault.js";
import { subjectOf } from "../judging/subject.js";
import { isTurnedAway, succeeded, type Trial } from "../judging/trial.js";
import type { ChosenTool } from "../planning/choose-tools.js";
import { createValuePool } from "../values/pool.js";
import { hasEnded, type RunContext } from "./run-context.js";
import { type Leads, planToolRun, type ToolRun } from "./tool-run.js";

/** A server's tool, with the best plan for it so far. */
export interface Slot extends ChosenTool {
  toolRun?: ToolRun;
  plain?: Trial;
}

/** Looks for a plain input that gets into each tool, since all its other cases vary that one. */
export interface Scout {
  /** @param forValuesOnly Whether to call the tools even if none of their cases is wanted. */
  scoutAll(slots: readonly Slot[], forValuesOnly?: boolean): Promise<void>;
  /** For the tools that still turn their plain input away, tries its variants. */
  searchAll(slots: readonly Slot[]): Promise<void>;
}

// Each round lets a chain such as projects, tickets, comments grow by at least one tool.
const MOST_ROUNDS = 4;

export function createScout(run: RunContext): Scout {
  const examples = Object.values(run.options.tools ?? {}).flatMap((settings) => settings.examples ?? []);
  const pool = createValuePool(leavesOf(examples));

  async function plan(slot: Slot, leads: Leads): Promise<ToolRun | undefined> {
    try {
      return await planToolRun(
        run,
        subjectOf({ ...slot.tool, role: slot.role }, run.options),
        slot.index,
        leads,
      );
    } catch (error) {
      if (!(error instanceof ToolshapeError) || error.code !== "bad-schema") throw error;
      Object.assign(slot, { skipped: error.message, callable: false });
      return undefined;
    }
  }

  /** Sends a plan's plain input, and keeps the plan unless it does worse than the last. Tells whether it got in. */
  async function tryPlan(slot: Slot, toolRun: ToolRun): Promise<boolean> {
    const plain = await toolRun.tryPlain();
    const isRefused =
      isTurnedAway(plain) && runtimeFaultIn(plain?.reply.text ?? "", plain?.input) === undefined;
    if (!slot.plain || !isRefused || isTurnedAway(slot.plain)) Object.assign(slot, { toolRun, plain });
    if (plain?.outcome.kind !== "returned" || !succeeded(plain)) return false;
    const { role, tool } = slot;
    pool.add({
      toolName: tool.name,
      role,
      input: plain.input ?? null,
      result: plain.outcome.value,
      sources: toolRun.sources,
    });
    return true;
  }

  async function tryKnownValues(slot: Slot, forValuesOnly: boolean): Promise<boolean> {
    const { tool, role, plain, toolRun: earlier } = slot;
    // A tool that writes is called again only if it has done nothing yet.
    const mayRetry = isTurnedAway(plain) || (role === "reads" && succeeded(plain));
    if (plain && !(mayRetry && earlier?.hasBetterValues())) return false;
    const toolRun = await plan(slot, { valuesFor: (path) => pool.valuesFor(tool.name, role, path) });
    if (!toolRun) return false;
    const isSameInput =
      canonicalJson(toolRun.plainInput ?? null) === canonicalJson(earlier?.plainInput ?? null);
    if (plain && isSameInput && role !== "reads") return false;
    if (plain || forValuesOnly || slot.named || toolRun.isNamed) return tryPlan(slot, toolRun);
    slot.toolRun = toolRun;
    return false;
  }

  /** Another member of an enum or a union, or an optional property, may be what a reading tool wants. */
  async function tryVariants(slot: Slot): Promise<boolean> {
    if (slot.role !== "reads" || !isTurnedAway(slot.plain)) return false;
    const leads = await slot.toolRun?.findWayIn();
    const toolRun = leads && (await plan(slot, leads));
    return toolRun !== undefined && tryPlan(slot, toolRun);
  }

  async function inRounds(
    slots: readonly Slot[],
    attempt: (slot: Slot) => Promise<boolean>,
    rounds: number,
  ): Promise<void> {
    for (let round = 0, gotIn = true; gotIn && round < rounds; round++) {
      gotIn = false;
      for (const slot of slots) gotIn = (!hasEnded(run) && (await attempt(slot))) || gotIn;
    }
  }

  return {
    scoutAll: (slots, forValuesOnly = false) =>
      inRounds(slots, (slot) => tryKnownValues(slot, forValuesOnly), MOST_ROUNDS),
    searchAll: (slots) => inRounds(slots, tryVariants, 1),
  };
}
