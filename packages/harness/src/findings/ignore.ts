import { type Finding, matchesWildcard } from "@toolshape/core";
import type { IgnoreRule } from "../options.js";

export function covers(
  { check, tool = "*", path = "*" }: IgnoreRule,
  finding: Pick<Finding, "check" | "toolName" | "path">,
): boolean {
  // A handler is one tool without a name, so any `tool` means it.
  const isOfTool = finding.toolName === undefined || matchesWildcard(tool, finding.toolName);
  return check === finding.check && isOfTool && matchesWildcard(path, finding.path);
}
