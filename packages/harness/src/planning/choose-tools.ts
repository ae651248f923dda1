import { closestName, matchesWildcard, type Tool, ToolshapeError } from "@toolshape/core";
import { toolSubject } from "../judging/subject.js";
import type { TestOptions } from "../options.js";
import { cannotBeNarrowed } from "./held-back.js";
import { declaresHints, roleOf, type ToolRole } from "./tool-role.js";

export interface ChosenTool {
  tool: Tool;
  /** Its place by name, which holds even if the server lists its tools in changing order. */
  index: number;
  role: ToolRole;
  /** Why the tool is not tested. */
  skipped?: string;
  /** Whether the tool may be called, if only to learn values for the others. */
  callable: boolean;
  /** Whether the user asked for it by name. */
  named: boolean;
}

const HOW_TO_ADD = "test with --sandbox, or for real with --tool <name> or --all-tools";
const TAKES_EVERYTHING =
  "destroys, and takes no name or filter to say what; test with --sandbox, or give it an example";

function riskOf(tool: Tool, role: ToolRole): string | undefined {
  const { readOnlyHint, openWorldHint } = tool.annotations ?? {};
  if (role === "reads") return openWorldHint === true ? "reaches outside (openWorldHint)" : undefined;
  if (readOnlyHint === true) return "seems to write, despite its readOnlyHint";
  return declaresHints(tool) ? "may change data" : "does not declare readOnlyHint";
}

function matching(patterns: readonly string[], flag: string, names: readonly string[]): Set<string> {
  return new Set(
    patterns.flatMap((pattern) => {
      const matches = names.includes(pattern)
        ? [pattern]
        : names.filter((name) => matchesWildcard(pattern, name));
      if (matches.length > 0) return matches;
      const meant = closestName(pattern, names);
      throw new ToolshapeError(
        "usage",
        `The server has no tool that matches ${flag} ${pattern}.`,
        meant ? `Did you mean ${meant}?` : `Its tools are: ${names.join(", ") || "none"}.`,
      );
    }),
  );
}

/** Decides for each of a server's tools whether it is tested, and says why not. */
export function chooseTools(tools: readonly Tool[], options: TestOptions): ChosenTool[] {
  const { scope, allTools, sandbox } = options;
  const names = tools.map(({ name }) => name);
  const sorted = names.toSorted();
  const wanted = matching(scope?.tools ?? [], "--tool", names);
  // A misspelt name here would leave a tool in the run that the user meant to keep out.
  const unwanted = matching(scope?.skipTools ?? [], "--skip-tool", names);
  return tools.map((tool) => {
    const role = roleOf(tool, tools);
    const named = wanted.has(tool.name);
    const risk = sandbox ? undefined : riskOf(tool, role);
    const barred = tool.uncallable ?? (unwanted.has(tool.name) ? "left out by --skip-tool" : undefined);
    const narrowed = wanted.size > 0 && !named ? "not chosen by --tool" : undefined;
    const unsafe = risk !== undefined && !named && !allTools ? `${risk}; ${HOW_TO_ADD}` : undefined;
    const sweeping = cannotBeNarrowed(toolSubject(tool, role, options)) ? TAKES_EVERYTHING : undefined;
    const skipped = barred ?? narrowed ?? unsafe ?? sweeping;
    return {
      tool,
      index: sorted.indexOf(tool.name),
      role,
      named,
      skipped,
      callable: skipped === undefined || (barred ?? risk) === undefined,
    };
  });
}
