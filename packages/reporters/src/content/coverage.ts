import type { Classification, Note, Pair, ProtocolReach, RunReport, Scope } from "@toolshape/core";
import { groupBy } from "./group.js";
import { reachLine } from "./reach.js";
import { counted, firstLines, shorten } from "./shorten.js";
import { coverageLine, missedLine } from "./source.js";

const MOST_TOOL_NAMES = 40;

/** In the order in which counts are shown. */
export const CLASSIFICATIONS: readonly Classification[] = [
  "safe-reject",
  "success",
  "unexpected-success",
  "crash",
  "hang",
];

/** One reason or note, and the tools that it holds for. */
export interface Remark {
  text: string;
  tools: string[];
}

function remarks(entries: [text: string, tool: string | undefined][]): Remark[] {
  return [...groupBy(entries, ([text]) => text)].map(([text, group]) => ({
    text: shorten(text, 1000),
    tools: [...new Set(group.flatMap(([, tool]) => (tool === undefined ? [] : shorten(tool, 200))))],
  }));
}

export function skippedToolsOf({ tools = [] }: RunReport): Remark[] {
  return remarks(tools.flatMap(({ name, skipped }) => (skipped === undefined ? [] : [[skipped, name]])));
}

export function notesOf({ notes, sessionMisses = [], inconclusive }: RunReport): Remark[] {
  const why = inconclusive
    ? [{ message: `${inconclusive.reason.replace(/\.?$/, ".")} ${inconclusive.remedy}` }]
    : [];
  return remarks(
    [...why, ...notes, ...sessionMisses.map((message): Note => ({ message }))].map(
      ({ message, toolName }: Note) => [message, toolName],
    ),
  );
}

function pairLines({ pairs = [] }: RunReport): Record<string, string> {
  const writersOf = (group: Pair[]): string =>
    firstLines(group, MOST_TOOL_NAMES, ({ writer }) => shorten(writer, 200)).join(", ");
  const byReader = groupBy(
    pairs.filter(({ readers }) => readers.length > 0),
    ({ readers }) => readers[0] ?? "",
  );
  return {
    "read back": firstLines(
      [...byReader],
      MOST_TOOL_NAMES,
      ([reader, group]) => `${writersOf(group)} by ${shorten(reader, 200)}`,
    ).join("; "),
    "no reader found": writersOf(pairs.filter(({ readers }) => readers.length === 0)),
  };
}

function protocolLine({ steps, resources, templates, prompts }: ProtocolReach): string {
  const counts = Object.entries({ step: steps, resource: resources, template: templates, prompt: prompts });
  return counts.flatMap(([noun, count]) => (count > 0 ? counted(count, noun) : [])).join(", ");
}

function scopeLine({ tools = [], skipTools = [], cases = [], shard, phases }: Scope): string {
  return [
    ...tools.map((name) => `--tool ${name}`),
    ...skipTools.map((name) => `--skip-tool ${name}`),
    ...cases.map((name) => `--case ${name}`),
    ...(shard ? [`--shard ${shard.index}/${shard.count}`] : []),
    ...(phases ? [`--phases ${phases.join(",")}`] : []),
  ].join(" ");
}

/** How far the run got, and what it takes to repeat it. */
export function runFactsOf(report: RunReport): [label: string, text: string][] {
  const { coverage, fuzz, scope, interrupted } = report;
  const facts = {
    reach: reachLine(report),
    ...pairLines(report),
    protocol: report.protocol && protocolLine(report.protocol),
    coverage: coverage && coverageLine(coverage),
    "not reached": coverage && missedLine(coverage),
    scope: !report.lint && scope && shorten(scopeLine(scope), 400),
    fuzz: fuzz && `${fuzz.count} random case(s) per tool; repeat them with --seed ${fuzz.seed}`,
    interrupted: interrupted && "the cases that had not run yet are not counted",
  };
  return Object.entries(facts).flatMap(([label, text]) => (text ? [[label, text]] : []));
}

export function remarkLine({ tools, text }: Remark): string {
  return [firstLines(tools, MOST_TOOL_NAMES, String).join(", "), text].filter(Boolean).join(": ");
}
