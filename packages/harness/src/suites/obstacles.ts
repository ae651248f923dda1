// What keeps a finding from being a case, and what a case needs before it can pass.
import { type FindingOperation, MASK, type ReplayableFinding } from "@toolshape/core";
import { flaky } from "../checks/flaky.js";
import { builtinCheck } from "../checks/list.js";
import { isWhole } from "../replaying/recall.js";
import { callsNeedingFreshState } from "../replaying/state.js";

const USE_BASELINE = "Watch it with `toolshape run --baseline`.";

/** Why no case can stand for a finding, and what to use instead. */
export function obstacleTo(finding: ReplayableFinding): string | undefined {
  const { check, needsEarlierCalls, expects, steps = [], upstream, input = null } = finding;
  if (builtinCheck(check)?.listsEachPlace)
    return "it is about the list of tools. Check that with `toolshape lint`.";
  if (check === flaky.name) return `no input brings it about, so a case would pass by luck. ${USE_BASELINE}`;
  if (needsEarlierCalls) return `it needs earlier calls that the report does not list. ${USE_BASELINE}`;
  // Any other input can be made anew from the schema.
  const irreplaceable = [
    ...(expects ? steps.flat() : callsNeedingFreshState(finding)).map((step) => step.input),
    ...(upstream ? [input, upstream.plainValue ?? null] : []),
  ];
  return isWhole(irreplaceable)
    ? undefined
    : `its calls are masked or cut short in the report. ${USE_BASELINE}`;
}

/** What the user must give `toolshape test` for a case to be checked. */
export function needOf({ finding, results, sandbox }: FindingOperation): string | undefined {
  if (!builtinCheck(finding.check)) return `needs --check with the file of ${finding.check}`;
  if (JSON.stringify([finding.input, results[0]?.value]).includes(MASK))
    return "had a secret in its input, so it takes that input from the config's examples and values";
  if (sandbox || finding.expects) return undefined;
  if (finding.upstream) return "needs --session or --sandbox, to answer the server's requests";
  return callsNeedingFreshState(finding).length > 0
    ? "needs --reset-cmd or --sandbox, for fresh state"
    : undefined;
}
