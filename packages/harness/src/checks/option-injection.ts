import { wordsOf } from "@toolshape/core";
import { propertyNameAt } from "../judging/property-description.js";
import type { Reply } from "../judging/reply.js";
import { bothEnds } from "../judging/runtime-fault.js";
import type { Trial } from "../judging/trial.js";
import { VERSION_PROBE } from "../probes/command-probes.js";
import { sendInstead } from "../probes/control.js";
import { provedBy } from "../probes/proof.js";
import { TAKES_OPTIONS } from "../wording/topics.js";
import { VERSION_BANNER } from "../wording/values.js";
import type { Check, CheckContext, Raised } from "./check.js";

const message = "A program takes the value as one of its options";
const UNKNOWN_OPTION = "--toolshape-probe";

const bannersIn = ({ text }: Reply): string[] =>
  [...bothEnds(text).matchAll(VERSION_BANNER)].flatMap(([, banner]) => banner ?? []);
const countIn = ({ text }: Reply, part: string): number => text.split(part).length - 1;

/** Whether one of `banners` comes with `--version` each time, and with no value that is much like it. */
async function printsVersion(
  banners: string[],
  trial: Trial,
  context: CheckContext,
): Promise<Raised | undefined> {
  const replyTo = async (value: string): Promise<Reply> => (await sendInstead(value, trial, context)).reply;
  const option = `${VERSION_PROBE.value}`;
  const unknown = await replyTo(UNKNOWN_OPTION);
  // A search that finds the option in its data shows it more often than an echo does.
  const echoes = Math.max(countIn(unknown, UNKNOWN_OPTION), unknown.status === "rejected" ? 1 : 0);
  if (unknown.status === "none" || countIn(trial.reply, option) > echoes) return undefined;
  const fresh = banners.filter((banner) => !unknown.text.includes(banner));
  if (fresh.length === 0) return undefined;
  // To a tool that deletes, the bare word could name something of the user's.
  const word = await replyTo(context.subject.destroysForReal ? "toolshape-version" : "version");
  const again = await replyTo(option);
  const banner = fresh.find((each) => !word.text.includes(each) && again.text.includes(each));
  if (banner === undefined || word.status === "none") return undefined;
  const { quote } = context;
  return {
    message,
    evidence: `${option} gives: ${quote(banner)}\n${UNKNOWN_OPTION} gives: ${quote(unknown.text)}`,
  };
}

export const optionInjection: Check = {
  name: "option-injection",
  description: "Input acted as an option of a program that the tool runs",
  remedy: 'Put "--" before the value, or refuse values that start with a hyphen.',
  severity: "error",
  extent: "property",
  // A shell that runs the value also hands its words to a program as options.
  followsFrom: "command-injection",
  onTrace: (trial, context) => provedBy("option-injection", message, trial, context),

  onCall(trial, context) {
    const { payload, reply, testCase } = trial;
    if (payload !== VERSION_PROBE || reply.status === "none") return undefined;
    if (TAKES_OPTIONS.test(wordsOf(propertyNameAt(testCase.path)).join(" "))) return undefined;
    const banners = bannersIn(reply).filter((banner) => !context.plain?.reply.text.includes(banner));
    return banners.length > 0 ? printsVersion(banners, trial, context) : undefined;
  },
};
