import { caseKey, type RunReport, type ToolReport } from "@toolshape/core";
import { caseKeysOf, toolNamesOf } from "./finding-problem.js";
import { groupBy } from "./group.js";
import { isEntered } from "./reach.js";
import { counted, firstLines, shorten } from "./shorten.js";

const MOST_NAMES = 3;

/** @param tools Such as `2 tools not entered (get_note, get_tag)`. */
type Advice = (tools: string) => string;

const EXAMPLES = "under tools.<name>.examples in toolshape.config.yaml";

const ADVICE = {
  sandbox: (tools) => `add --sandbox to test ${tools}, on throw-away state.`,
  allTools: (tools) => `add --all-tools to test ${tools}, if the server's data may be changed.`,
  example: (tools) => `give an example for ${tools}, ${EXAMPLES}.`,
  exampleOrSetUp: (tools) =>
    `give an example for ${tools}, ${EXAMPLES}. If a service or a key is missing, start it or pass it with --env.`,
  time: (tools) => `raise --timeout or --max-time to test ${tools}.`,
  record: (tools) => `use --record-session, then --session, to give real upstream answers to ${tools}.`,
  mend: (tools) => `mend what is reported of ${tools}, and run again.`,
} satisfies Record<string, Advice>;

/** @param reason It names the flag that left the tool out, or the one that would bring it in. */
function adviceForLeftOut(reason: string, { server }: RunReport): Advice | undefined {
  if (reason.includes("--all-tools")) return server?.transport === "stdio" ? ADVICE.sandbox : ADVICE.allTools;
  if (reason.includes("--sandbox")) return ADVICE.example;
  if (/--timeout|--max-time/.test(reason)) return ADVICE.time;
  const isByChoice = /--(?:tool|skip-tool|case|phases|shard)\b/.test(reason);
  return isByChoice ? undefined : ADVICE.mend;
}

/** Whether an error shows on a tool's plain input, which is its first case. */
function failsOnPlainInput(name: string, { results, findings }: RunReport): boolean {
  const plain = results.find(({ toolName }) => toolName === name);
  return (
    plain !== undefined &&
    findings.some((finding) => finding.severity === "error" && caseKeysOf(finding).includes(caseKey(plain)))
  );
}

function adviceForNotEntered({ name, standInOnly }: ToolReport, report: RunReport): Advice | undefined {
  if (standInOnly) return ADVICE.record;
  if (report.baselineDiff?.stoppedAccepting?.some(({ toolName }) => toolName === name)) return ADVICE.mend;
  if (failsOnPlainInput(name, report)) return ADVICE.mend;
  const checks = report.findings
    .filter((finding) => toolNamesOf(finding).includes(name))
    .map(({ check }) => check);
  if (checks.includes("never-accepted")) return ADVICE.exampleOrSetUp;
  if (report.outOfTime) return ADVICE.time;
  // A part of a run may hold none of the tool's valid inputs.
  if (report.interrupted || report.scope?.cases || report.scope?.shard) return undefined;
  return checks.length > 0 ? ADVICE.mend : ADVICE.example;
}

/** What would get a run into the tools that it left out or did not enter. Those left out by choice need nothing. */
export function nextStepsOf(report: RunReport): string[] {
  const { tools = [], lint } = report;
  if (lint) return [];
  const leftOut = tools.filter(({ skipped }) => skipped !== undefined);
  const notEntered = tools.filter((tool) => tool.skipped === undefined && !isEntered(tool));
  const namesOf = (group: ToolReport[]): string =>
    firstLines(group, MOST_NAMES, ({ name }) => shorten(name, 100)).join(", ");
  return [
    ...[...groupBy(leftOut, ({ skipped = "" }) => adviceForLeftOut(skipped, report))].flatMap(
      ([advice, group]) => advice?.(`${counted(group.length, "tool")} left out`) ?? [],
    ),
    ...[...groupBy(notEntered, (tool) => adviceForNotEntered(tool, report))].flatMap(
      ([advice, group]) => advice?.(`${counted(group.length, "tool")} not entered (${namesOf(group)})`) ?? [],
    ),
  ];
}
