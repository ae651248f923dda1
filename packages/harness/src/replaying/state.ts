// Gives a finding's input the state that it needs.

import type { ReplayableFinding, ToolCall } from "@toolshape/core";
import { onOwnCopy } from "../engine/fresh-run.js";
import type { Run } from "../engine/run.js";
import type { Step } from "../execute/scenario.js";
import { chooseTools } from "../planning/choose-tools.js";
import type { Copy } from "../state/copies.js";
import { SET_UP_TIMEOUT_MS } from "../state/set-up.js";
import { isWhole } from "./recall.js";

function setUpOf({ steps = [], valueSources: sources = [] }: ReplayableFinding): Step[] {
  return steps
    .slice(0, -1)
    .flat()
    .map(({ toolName, input }, index, calls) => ({
      call: { kind: "tool", toolName, input, timeoutMs: SET_UP_TIMEOUT_MS },
      bind: sources.filter((source) =>
        calls.slice(0, index).some((call) => call.toolName === source.toolName),
      ),
      renews: sources.filter((source) => source.toolName === toolName),
    }));
}

/** The calls before a finding's own, but for those that only give values, which are made again in any case. */
export function callsNeedingFreshState({ steps = [], valueSources = [] }: ReplayableFinding): ToolCall[] {
  return steps
    .slice(0, -1)
    .flat()
    .filter((call) => !valueSources.some(({ toolName }) => toolName === call.toolName));
}

/** Why the calls before a finding's own cannot be made, if they cannot. */
export function reasonAgainstSteps(
  { started, options, copies }: Run,
  finding: ReplayableFinding,
): string | undefined {
  const calls = callsNeedingFreshState(finding);
  if (calls.length === 0 || started.kind === "handler") return undefined;
  if (!copies) return "its steps need fresh state; add --sandbox or --reset-cmd";
  if (!calls.every(({ input }) => isWhole(input)))
    return "the report does not hold its whole steps; use its reproduce command";
  const tools = chooseTools(started.tools, options);
  const barred = calls.find(
    (call) => !tools.some(({ tool, callable }) => callable && tool.name === call.toolName),
  );
  return barred && `its steps call ${barred.toolName}; add that with --tool or --all-tools`;
}

/** Runs `work` on a fresh state behind the finding's earlier steps, where fresh state can be had. */
export function onStateOf<T>(
  run: Run,
  finding: ReplayableFinding,
  work: (run: Run, copy?: Pick<Copy, "keepFiles">) => Promise<T>,
): Promise<T> {
  const setUp = finding.expects ? [] : setUpOf(finding);
  return run.copies ? onOwnCopy(run, run.copies, (afresh, copy) => work(afresh(setUp), copy)) : work(run);
}
