import { caseKey, type Finding, type RunReport, valueAt, worstFirst } from "@toolshape/core";
import { checksOf, withRemedy } from "./checks.js";
import { type Detail, detail, type Problem, type Room } from "./problem.js";
import { counted, firstLines, shorten, shortJson } from "./shorten.js";
import { excerptText } from "./source.js";
import { storyText } from "./story.js";

const LONGEST_NAME = 200;
const MOST_TOOL_NAMES = 40;
const NEEDS_EARLIER_CALLS = "only after the calls before it";

function inputDetails({ input, path, literal }: Finding, room: Room): Detail[] {
  if (input === undefined) return [];
  const text = shortJson(input, room.characters, literal);
  // The cut may have taken the very part that the finding is about.
  const part = path !== "" && text.endsWith("…") ? valueAt(input, path) : undefined;
  const ofPart = literal?.path === path ? { ...literal, path: "" } : undefined;
  return [
    ...detail("input", "value", text),
    ...detail("value", "value", part === undefined ? undefined : shortJson(part, room.characters, ofPart)),
  ];
}

/** The calls before the one that `input` shows, one to a line. */
function earlierSteps({ steps = [] }: Finding, room: Room): string | undefined {
  const lines = steps
    .slice(0, -1)
    .flat()
    .map(({ toolName, input }) => `${shorten(toolName, LONGEST_NAME)} ${shortJson(input, room.characters)}`);
  return lines.length > 0 ? firstLines(lines, room.lines, String).join("\n") : undefined;
}

function linesOf(text: string, room: Room): string[] {
  return text
    .split(/\r?\n/)
    .filter((line) => line.trim() !== "")
    .map((line) => shorten(line, room.characters * 2));
}

/** The tool and the path of a finding, where it has them. */
export function subjectOf({ toolName, path }: Pick<Finding, "toolName" | "path">): string[] {
  return [toolName ?? "", path].filter((part) => part !== "").map((part) => shorten(part, LONGEST_NAME));
}

export function problemOfFinding(finding: Finding, room: Room): Problem {
  const message = shorten(finding.message, room.characters * 2);
  const { upstream } = finding;
  const isSaid =
    message.includes(finding.evidence.trim()) ||
    [finding.steps?.flat().at(-1)?.reply, upstream?.request].includes(finding.evidence);
  const evidence = isSaid ? "" : finding.evidence;
  const unsaid = finding.needsEarlierCalls && !message.includes(NEEDS_EARLIER_CALLS);
  return {
    severity: finding.severity,
    kind: shorten(finding.check, LONGEST_NAME),
    subject: subjectOf(finding),
    tally: finding.cases.length > 0 ? counted(finding.cases.length, "case") : undefined,
    message,
    details: [
      ...detail(
        "tools",
        "prose",
        finding.sharedBy &&
          firstLines(
            [...new Set(finding.sharedBy.map(({ toolName }) => shorten(toolName, LONGEST_NAME)))],
            MOST_TOOL_NAMES,
            String,
          ).join(", "),
      ),
      ...(finding.expects
        ? detail("steps", "code", storyText(finding, room))
        : detail("after", "output", earlierSteps(finding, room))),
      ...inputDetails(finding, room),
      ...detail("request", "value", upstream && shorten(upstream.request, room.characters)),
      ...detail("answer", "value", upstream && shorten(upstream.answer, room.characters)),
      ...detail("seen", "output", firstLines(linesOf(evidence, room), room.lines, String).join("\n")),
      ...detail("place", "value", finding.place),
      ...detail("source", "code", finding.source && excerptText(finding.source)),
      ...detail(
        "output",
        "output",
        finding.output && linesOf(finding.output, room).slice(-room.lines).join("\n"),
      ),
      ...detail("note", "prose", unsaid ? `This input shows the fault ${NEEDS_EARLIER_CALLS}.` : undefined),
      ...detail("remedy", "prose", finding.remedy),
      ...detail("rerun", "command", finding.reproduce),
    ],
  };
}

export function findingsOf(report: RunReport): Finding[] {
  const checks = checksOf(report);
  const order = [...checks.keys()];
  return report.findings
    .map((finding) => withRemedy(finding, checks))
    .sort((a, b) => worstFirst(a, b, order));
}

/**
 * The tools that a finding is about, or `undefined` alone for a handler or a whole server.
 * @param report Where it is given, the tools whose cases show a fault of the whole server count too.
 */
export function toolNamesOf(finding: Finding, report?: RunReport): (string | undefined)[] {
  const { toolName, sharedBy, cases } = finding;
  if (toolName !== undefined) return [toolName];
  const shownBy = (report?.tools ?? []).filter(({ name }) => cases.some((key) => key.startsWith(`${name}/`)));
  const names = sharedBy?.map((one) => one.toolName) ?? shownBy.map(({ name }) => name);
  return names.length > 0 ? [...new Set(names)] : [undefined];
}

/** The `caseKey` of each case that shows a finding. */
export function caseKeysOf({ toolName, cases }: Finding): string[] {
  return cases.map((name) => caseKey({ toolName, name }));
}
