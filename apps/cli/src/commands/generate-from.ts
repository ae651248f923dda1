import { type Suite, secretValuesIn, ToolshapeError } from "@toolshape/core";
import { suiteFromReport } from "@toolshape/harness";
import type { FlagName } from "../arguments/flags.js";
import { refuseFlags } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import type { Settings } from "../arguments/settings.js";
import { refuseUsage } from "../arguments/usage-error.js";
import { readRunReport } from "../files/report.js";
import { tell } from "../output/terminal.js";

const FLAGS_THAT_APPLY: readonly FlagName[] = ["suite", "from", "fail-on", "config", "json"];

function secretsOfConfig({ examples = [], values, tools = {}, setup = [] }: Settings): string[] {
  const ofTools = Object.values(tools).flatMap((tool) => tool.examples ?? []);
  return secretValuesIn([...examples, ...ofTools, { ...values }, ...setup.map(({ input }) => input)]);
}

/** The suite of `generate --suite --from`. What it leaves out is told on stderr. */
export async function suiteOfFindings(
  path: string,
  invocation: Invocation,
  settings: Settings,
): Promise<Suite> {
  const { flags, operands, serverWords } = invocation;
  if (!flags.has("suite")) refuseUsage("--from is only for a suite.", "Add --suite.");
  if (operands.length > 0)
    refuseUsage(`Unexpected argument "${operands[0]}".`, "--from takes one report, and needs no schema.");
  const others = [...flags.keys()].filter((name) => !FLAGS_THAT_APPLY.includes(name));
  refuseFlags(invocation, others, "cases that are made from a schema, and --from reads only the report");
  if (serverWords) tell("--from reads only the report, so the server is not started.");

  const report = await readRunReport(path);
  const { suite, notes } = suiteFromReport(report, {
    warnings: settings.failOn?.includes("warning"),
    secrets: secretsOfConfig(settings),
  });
  for (const note of notes) tell(note);
  if (!suite)
    throw new ToolshapeError(
      "nothing-tested",
      `${path} has no finding that can become a case.`,
      "For a suite of calls that work, use: toolshape generate --suite -- <server command>",
    );
  if (report.sandbox)
    tell("The findings come from the sandbox, so their cases will run there too, also without --sandbox.");
  else if (report.server)
    tell("The cases call their tools for real, also one that changes data, unless `test` gets --sandbox.");
  return suite;
}
