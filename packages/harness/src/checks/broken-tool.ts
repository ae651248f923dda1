import { isJsonObject, type JsonObject } from "@toolshape/core";
import { UNKNOWN_TOOL } from "../examining/server-refusals.js";
import { leavesOf } from "../json-walk.js";
import { textOf } from "../judging/reply.js";
import type { Trial } from "../judging/trial.js";
import type { Check, Raised, ToolContext } from "./check.js";

const NONSENSE_KEY = "toolshape_no_such_key";
const MOST_NAMES_TRIED = 16;
const LONGEST_READ = 2000;

// Enough that a refusal which varies by itself does not follow the argument by luck.
const ROUNDS = 4;

/** Numbers do not count, nor does order, which is random where Go lists a map. */
const gistOf = (text: string): string => text.replace(/\d+/g, "0").split(/\s+/).sort().join(" ");

/** The control is a tool that does not exist. Unless the refusal names the tool, it may be about anything. */
async function unknownToServer(
  { toolName = "", reply }: Trial,
  { unknownTool, quote }: ToolContext,
): Promise<Raised | undefined> {
  if (!reply.text.includes(toolName) || toolName === "") return undefined;
  const control = textOf(await unknownTool()).replaceAll(UNKNOWN_TOOL, toolName);
  if (gistOf(control) !== gistOf(reply.text)) return undefined;
  return {
    message: "The server lists the tool, and answers as it does for one that does not exist",
    evidence: quote(reply.text),
    cause: "unknown",
    remedy: "Handle the tool where calls are dispatched, or take it off the list.",
  };
}

/** The names in a refusal that the schema does not hold, the quoted ones first. */
function namesIn({ reply, input, toolName = "" }: Trial, schema: unknown): string[] {
  const known = new Set([toolName, ...leavesOf(input), ...leavesOf(schema as JsonObject, { keys: true })]);
  const text = reply.text.slice(0, LONGEST_READ);
  const names = [/(?<=["'`])[a-z]\w{1,40}(?=["'`])/gi, /\b[a-z]\w{1,40}\b/gi].flatMap(
    (name) => text.match(name) ?? [],
  );
  return [...new Set(names)].filter((name) => !known.has(name)).slice(0, MOST_NAMES_TRIED);
}

/** An argument is demanded if adding it changes the refusal, where adding a nonsense key does not. */
async function undeclaredArgument(
  plain: Trial,
  { subject, control, quote }: ToolContext,
): Promise<Raised | undefined> {
  const { input } = plain;
  const names = namesIn(plain, subject.inputSchema);
  // The missing argument of a tool that deletes may be its confirmation.
  if (!isJsonObject(input) || names.length === 0 || subject.destroysForReal) return undefined;
  const changesRefusal = async (added: readonly string[]): Promise<boolean> => {
    const { status, text } = await control({
      ...input,
      ...Object.fromEntries(added.map((name) => [name, "example"])),
    });
    return status !== "none" && gistOf(text) !== gistOf(plain.reply.text);
  };
  async function alwaysChangesRefusal(name: string): Promise<boolean> {
    for (let round = 0; round < ROUNDS; round++)
      if (!(await changesRefusal([name])) || (await changesRefusal([]))) return false;
    return true;
  }
  if (!(await changesRefusal(names)) || (await changesRefusal([NONSENSE_KEY]))) return undefined;
  for (const name of names) {
    if (!(await alwaysChangesRefusal(name))) continue;
    return {
      message: `The tool demands the argument "${name}", which its schema lacks`,
      evidence: quote(plain.reply.text, name),
      cause: "undeclared",
      remedy: "Add the argument to the inputSchema, since a client sends only what that names.",
    };
  }
  return undefined;
}

export const brokenTool: Check = {
  name: "broken-tool",
  description: "A listed tool cannot work, whatever a client sends",
  severity: "error",
  // A resource or a prompt has no reach.
  holdsFor: (reach) => !reach?.validAccepted,
  isShared: ({ tools }) => tools > 1,

  async onTool({ plain }, context) {
    if (context.subject.kind === "handler" || plain?.reply.status !== "rejected") return undefined;
    const fault = (await unknownToServer(plain, context)) ?? (await undeclaredArgument(plain, context));
    return fault && { ...fault, sharedCause: fault.cause, isOfPlainInput: true };
  },
};
