import { type Case, type Json, MASK, type ReplayableFinding, type ValueSource } from "@toolshape/core";
import type { Started } from "../engine/run.js";
import { handlerSubject, type Subject, toolSubject } from "../judging/subject.js";
import type { TestOptions } from "../options.js";
import { type ChosenTool, chooseTools } from "../planning/choose-tools.js";
import { cautionFor, madeBy } from "../planning/held-back.js";
import type { CasePlan } from "../planning/plan-cases.js";

const ABBREVIATED = /… \[(?:\d+ (?:characters|items|keys)|nested deeper)\]/;
const HELD_BACK = "its input could change or destroy your data; replay it with --sandbox";

/** Whether a report holds an input as it was sent, neither masked nor cut. */
export function isWhole(value: Json): boolean {
  const text = JSON.stringify(value);
  // A written report has U+FFFD where the input had a lone surrogate.
  return !text.includes(MASK) && !text.includes("\ufffd") && !ABBREVIATED.test(text);
}

/** The tool of a finding, or why it cannot be called. */
export function subjectFor(
  started: Started,
  options: TestOptions,
  toolName: string | undefined,
  finding: ReplayableFinding,
): Subject | string {
  if (started.kind === "handler") return handlerSubject(options);
  const tools = chooseTools(started.tools, options);
  const find = (name: string | undefined): ChosenTool | undefined =>
    tools.find(({ tool }) => tool.name === name);
  const chosen = find(toolName);
  if (!chosen) return `the server has no tool ${toolName}`;
  if (chosen.skipped !== undefined) return chosen.skipped;
  const barred = finding.valueSources?.find((source) => !find(source.toolName)?.callable);
  if (barred) return `its input needs a value from ${barred.toolName}; add that with --tool or --all-tools`;
  // The tool may have begun to write since the report was made.
  const subject = toolSubject(chosen.tool, chosen.role, options);
  const sources = finding.valueSources ?? [];
  if (subject.writesForReal && sources.some(({ own }) => !own))
    return "its input holds a value that the run did not create";
  const isHeldBack = ({ toolName: name, input }: ValueSource): boolean => {
    const source = find(name);
    return (
      !!source && cautionFor(toolSubject(source.tool, source.role, options), madeBy(sources)).holdsBack(input)
    );
  };
  return sources.some(isHeldBack) ? HELD_BACK : subject;
}

/**
 * The finding's own input, or its first case made anew where the report could not hold that input whole.
 * A string says why the input is not sent.
 */
export function caseFor(
  finding: ReplayableFinding,
  result: Case,
  subject: Subject,
  { all }: CasePlan,
): Case | string | undefined {
  const anew = all.find(({ name }) => name === result.name);
  const value = finding.input === undefined ? result.value : finding.input;
  if (!isWhole(value)) return anew;
  // The report may come from a sandbox.
  if (result.literal && subject.destroysForReal) return HELD_BACK;
  if (cautionFor(subject, madeBy(finding.valueSources)).holdsBack(value)) return HELD_BACK;
  // The schema may be what was mended.
  const schemaValid = subject.violationsOf(value).length === 0;
  const category = result.tag !== undefined || !schemaValid ? "invalid" : "boundary";
  // A stored report may be older than these two fields.
  return { origin: anew?.origin, example: anew?.example, ...result, value, schemaValid, category };
}
