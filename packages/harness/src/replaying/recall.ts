import { type Case, type Finding, MASK, type Result } from "@toolshape/core";
import { handlerSubject, type Subject, subjectOf } from "../judging/subject.js";
import { type ChosenTool, chooseTools } from "../planning/choose-tools.js";
import type { CasePlan } from "../planning/plan-cases.js";
import type { RunContext } from "../running/run-context.js";

const ABBREVIATED = /… \[(?:\d+ (?:characters|items|keys)|nested deeper)\]/;

/** The tool of a finding, or why it cannot be called. */
export function subjectFor(
  { server, options }: RunContext,
  toolName: string | undefined,
  finding: Finding,
): Subject | string {
  if (!server) return handlerSubject(options);
  const tools = chooseTools(server.tools, options);
  const find = (name: string | undefined): ChosenTool | undefined =>
    tools.find(({ tool }) => tool.name === name);
  const chosen = find(toolName);
  if (!chosen) return `the server has no tool ${toolName}`;
  if (chosen.skipped !== undefined) return chosen.skipped;
  const barred = finding.valueSources?.find((source) => !find(source.toolName)?.callable);
  if (barred) return `its input needs a value from ${barred.toolName}; add that with --tool or --all-tools`;
  // The tool may have begun to write since the report was made.
  if (chosen.role !== "reads" && finding.valueSources?.some(({ own }) => !own))
    return "its input holds a value that the run did not create";
  return subjectOf({ ...chosen.tool, role: chosen.role }, options);
}

/** The finding's own input, or its first case made anew where the report could not hold that input whole. */
export async function caseFor(
  finding: Finding,
  result: Result,
  subject: Subject,
  plan: () => Promise<CasePlan>,
): Promise<Case | undefined> {
  const value = finding.input === undefined ? result.value : finding.input;
  const text = JSON.stringify(value);
  if (text.includes(MASK) || ABBREVIATED.test(text))
    return (await plan()).all.find(({ name }) => name === result.name);
  // The schema may be what was mended.
  const schemaValid = subject.violationsOf(value).length === 0;
  const category = result.tag !== undefined || !schemaValid ? "invalid" : "boundary";
  return { ...result, value, schemaValid, category };
}
