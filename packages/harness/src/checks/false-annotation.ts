import { reasonAgainstHint } from "../planning/tool-role.js";
import type { Check, Raised } from "./check.js";

export const falseAnnotation: Check = {
  name: "false-annotation",
  description: "A tool that declares readOnlyHint writes",
  remedy: "Set readOnlyHint to false, since a client may call a read-only tool without asking.",
  severity: "error",

  onServer: ({ tools }, { quote }) =>
    tools.flatMap((tool): Raised[] => {
      const reason = reasonAgainstHint(tool, tools);
      if (reason === undefined) return [];
      return [
        {
          // Words are no proof.
          severity: "warning",
          message: `The tool declares readOnlyHint, but ${reason}`,
          evidence: quote(tool.description ? `${tool.name}: ${tool.description}` : tool.name),
          toolName: tool.name,
          cause: tool.name,
        },
      ];
    }),
};
