import type { Case, ServerTarget, Suite, Tool } from "@toolshape/core";
import { jsonText } from "@toolshape/files";
import { generateCasesWithNotes } from "@toolshape/generator";
import { limitOperands, refuseFlags, refuseOperands } from "../arguments/operands.js";
import type { Invocation } from "../arguments/parse.js";
import { readSettings, type Settings } from "../arguments/settings.js";
import { readToolSchemas, type ToolSchema } from "../files/tool-schemas.js";
import { print, tell } from "../output/terminal.js";
import { configOf, pickTools } from "../running/pick-tools.js";
import { customPacks, fuzzOf, serverOptions } from "../running/test-options.js";
import type { Action } from "./action.js";

async function connect(invocation: Invocation, settings: Settings): Promise<ServerTarget> {
  const { serverAddress, serverTarget } = await import("../running/server.js");
  return serverTarget(await serverAddress(invocation, settings), settings);
}

async function listTools(target: ServerTarget, signal: AbortSignal): Promise<Tool[]> {
  signal.addEventListener("abort", () => target.stop());
  const { tools } = await target.start().finally(() => target.stop());
  for (const { name, uncallable } of tools)
    if (uncallable !== undefined) tell(`${name} is left out: ${uncallable}`);
  return tools.filter(({ uncallable }) => uncallable === undefined);
}

async function starterSuiteOf(target: ServerTarget, settings: Settings, signal: AbortSignal): Promise<Suite> {
  const [{ planTarget }, { starterSuite }] = await Promise.all([
    import("@toolshape/harness"),
    import("@toolshape/suite"),
  ]);
  const plans = await planTarget(target, {
    ...(await serverOptions(settings, "generate")),
    builtinPacks: false,
    packs: [],
    fuzz: undefined,
    signal,
  });
  for (const { name, skipped } of plans)
    if (skipped !== undefined) tell(`The suite does not call ${name}: ${skipped}`);
  return starterSuite(
    "starter",
    plans.map(({ name = "", skipped, cases }) => ({ name, cases: skipped === undefined ? cases : [] })),
  );
}

/** @param labelled Whether each case says which tool it is for. */
async function casesOf(
  tools: readonly ToolSchema[],
  labelled: boolean,
  files: readonly string[],
  settings: Settings,
): Promise<Case[]> {
  const [packs, fuzz] = [await customPacks(settings), fuzzOf(settings)];
  const random = fuzz && (await import("@toolshape/generator/random"));
  if (fuzz) tell(`The seed is ${fuzz.seed}.`);
  return tools.flatMap((tool) => {
    const { examples } = configOf(tool, files, settings);
    const { cases, notes } = generateCasesWithNotes(tool.inputSchema, {
      packs,
      builtinPacks: settings.builtinPacks,
      examples,
    });
    for (const { path, message } of notes) {
      const subject = [labelled && tool.name, path].filter(Boolean).join(" ");
      tell(subject === "" ? message : `${subject}: ${message}`);
    }
    const all = random ? [...cases, ...random.randomCases(tool.inputSchema, { ...fuzz, examples })] : cases;
    return labelled ? all.map((testCase) => ({ toolName: tool.name, ...testCase })) : all;
  });
}

export const generate: Action = async (invocation, signal) => {
  limitOperands(invocation, 1);
  const settings = await readSettings(invocation);
  const { flags, operands, serverWords } = invocation;
  const [schemaPath] = operands;
  if (settings.from === undefined)
    refuseFlags(invocation, ["fail-on"], "a suite that is made --from a report");
  if (settings.from !== undefined) {
    const { suiteOfFindings } = await import("./generate-from.js");
    print(jsonText(await suiteOfFindings(settings.from, invocation, settings)));
  } else if (schemaPath !== undefined) {
    if (flags.has("suite")) refuseOperands(invocation, "--suite needs a server, not a schema file.");
    if (serverWords || flags.has("url"))
      refuseOperands(
        invocation,
        "Both a schema and a server are given, and a server brings its own schemas.",
      );
    const tools = pickTools(await readToolSchemas(schemaPath), settings);
    print(jsonText(await casesOf(tools, tools.length > 1, operands, settings)));
  } else if (flags.has("suite")) {
    print(jsonText(await starterSuiteOf(await connect(invocation, settings), settings, signal)));
  } else {
    const tools = pickTools(await listTools(await connect(invocation, settings), signal), settings);
    print(jsonText(await casesOf(tools, true, [], settings)));
  }
  return 0;
};
