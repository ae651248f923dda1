import type { Reach, RunReport, ToolReport } from "@toolshape/core";
import { counted } from "./shorten.js";

/** Whether the tool accepted a valid input. */
export function isEntered({ reach, enteredUnlisted }: ToolReport): boolean {
  return enteredUnlisted === true || (reach?.validAccepted ?? 0) > 0;
}

export function reachTotals(reaches: Reach[]): { accepted: string; exercised: string } {
  const sum = (count: (reach: Reach) => number): number =>
    reaches.reduce((total, one) => total + count(one), 0);
  const exercised = sum(({ constraints }) => constraints.filter((one) => one.exercised).length);
  return {
    accepted: `${sum((reach) => reach.validAccepted)}/${sum((reach) => reach.validSent)}`,
    exercised: `${exercised}/${sum((reach) => reach.constraints.length)}`,
  };
}

export function reachLine({ reach, tools = [] }: RunReport): string | undefined {
  const reaches = reach ? [reach] : tools.flatMap((tool) => tool.reach ?? []);
  if (reaches.length === 0) return undefined;
  const { accepted, exercised } = reachTotals(reaches);
  const tested = tools.filter(({ skipped }) => skipped === undefined).length;
  const prefix = tools.length > 0 ? `${tested}/${tools.length} tools, ` : "";
  return `${prefix}${accepted} valid inputs accepted, ${exercised} constraints exercised`;
}

/** How far the run got, in the few words that a verdict has room for. */
export function reachSummary({ lint, tools = [], reach }: RunReport): string | undefined {
  if (lint) return `${counted(lint.tools.length, "tool")} checked`;
  if (tools.length > 0)
    return `${tools.filter(isEntered).length} of ${counted(tools.length, "tool")} entered`;
  if (!reach?.validSent) return undefined;
  return `${reach.validAccepted} of ${counted(reach.validSent, "valid input")} accepted`;
}
