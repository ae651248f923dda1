import { withValueAt } from "../json-walk.js";
import { BARE_COMMAND } from "../probes/command-probes.js";
import { provedBy } from "../probes/proof.js";
import { phraseOf } from "../values/names.js";
import { slotsOf } from "../values/slots.js";
import { TAKES_COMMAND } from "../wording/topics.js";
import type { Check, CheckContext } from "./check.js";

const ANY_COMMAND = {
  severity: "warning",
  message: "The tool runs any command that it is given",
  remedy: "Allow only known programs, or ignore this in the config if any command is meant to run.",
} as const;

/** Nothing is gained by injection where the tool asks for a command, and runs one that nobody would have listed. */
async function runsAnyCommand({ plain, subject, control }: CheckContext): Promise<boolean> {
  const input = plain?.input ?? {};
  const slot = slotsOf(input, subject).find(({ key }) => TAKES_COMMAND.test(phraseOf(key)));
  if (!slot) return false;
  const reply = await control(withValueAt(input, slot.path, BARE_COMMAND.value));
  return reply.everything().includes(BARE_COMMAND.prints);
}

export const commandInjection: Check = {
  name: "command-injection",
  description: "Input ran as a shell command",
  remedy: "Start the program without a shell, with the value as one argument.",
  severity: "error",
  extent: "property",
  sharesCause: (first, other) => first.finding.severity === "warning" && other.finding.severity === "warning",

  onTrace(trial, context) {
    const [fault] = provedBy("command-injection", "The value is run by a shell", trial, context) ?? [];
    if (!fault) return undefined;
    return runsAnyCommand(context).then((isMeant) => (isMeant ? { ...fault, ...ANY_COMMAND } : fault));
  },
};
